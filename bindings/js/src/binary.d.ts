/** The WebAssembly module as raw LZMA, in base64. scripts/build.sh writes it. */
export declare const packed: string;
/** Of the module itself, in bytes. */
export declare const size: number;
