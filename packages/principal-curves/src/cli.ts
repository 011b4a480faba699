export * from "@principal-curves/cli";
