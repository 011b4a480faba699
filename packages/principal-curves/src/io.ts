export * from "@principal-curves/io";
