export * from "@principal-curves/plotting";
