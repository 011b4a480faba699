/** The bytes of the WebAssembly that the build makes of an entry in `kernel/`. */
declare const binary: readonly number[];
export default binary;
