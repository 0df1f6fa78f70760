// The least PNG there is: a palette, and rows that are not compressed. A canvas would serve neither
// Node nor a worker, and a strip of tiles is small as it is.

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
const EIGHT_BITS_OF_PALETTE = [8, 3, 0, 0, 0];
const ZLIB_HEADER = [0x78, 0x01];
const NO_FILTER = 0;
const ADLER_MODULUS = 65521;

const bigEndian = (word: number) => [24, 16, 8, 0].map((shift) => (word >>> shift) & 0xff);

function crc32(bytes: number[]): number {
  let crc = ~0;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? (crc >>> 1) ^ 0xedb88320 : crc >>> 1;
  }
  return ~crc;
}

function adler32(bytes: number[]): number {
  let sum = 1;
  let sumOfSums = 0;
  for (const byte of bytes) {
    sum = (sum + byte) % ADLER_MODULUS;
    sumOfSums = (sumOfSums + sum) % ADLER_MODULUS;
  }
  return (sumOfSums << 16) | sum;
}

function storedBlock(bytes: number[], isLast: boolean): number[] {
  const length = [bytes.length & 0xff, bytes.length >> 8];
  return [Number(isLast), ...length, ...length.map((byte) => byte ^ 0xff), ...bytes];
}

function chunk(type: string, data: number[]): number[] {
  const body = [...new TextEncoder().encode(type), ...data];
  return [...bigEndian(data.length), ...body, ...bigEndian(crc32(body))];
}

/** Each pixel is an index into the palette, of red, green and blue. A row has under 65,535. */
export function pngUrl(rows: number[][], palette: number[][]): string {
  const lines = rows.map((row) => [NO_FILTER, ...row]);
  const blocks = lines.flatMap((line, y) => storedBlock(line, y === lines.length - 1));
  const size = [...bigEndian(rows[0].length), ...bigEndian(rows.length)];
  const bytes = [
    ...SIGNATURE,
    ...chunk("IHDR", [...size, ...EIGHT_BITS_OF_PALETTE]),
    ...chunk("PLTE", palette.flat()),
    ...chunk("IDAT", [...ZLIB_HEADER, ...blocks, ...bigEndian(adler32(lines.flat()))]),
    ...chunk("IEND", []),
  ];
  return `data:image/png;base64,${btoa(bytes.map((byte) => String.fromCharCode(byte)).join(""))}`;
}
