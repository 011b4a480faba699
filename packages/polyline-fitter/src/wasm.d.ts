/** The bytes of the WebAssembly that the build makes of an entry in `kernel/`, as JSON. */
declare const binary: string;
export default binary;
