/** The core's WebAssembly, gzipped, in base64. The build writes this module. */
declare const binary: string;
export default binary;
