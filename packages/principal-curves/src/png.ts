export * from "@principal-curves/plotting/png";
