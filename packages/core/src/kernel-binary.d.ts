/** The WebAssembly that the build makes of `kernel/`, in base 64. */
declare const binary: string;
export default binary;
