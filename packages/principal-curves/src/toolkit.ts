export * from "@principal-curves/core/toolkit";
