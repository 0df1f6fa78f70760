// Unpacks the embedded module. LZMA makes it a fifth smaller than gzip, which is all that browsers
// unpack themselves. The only input is what scripts/build.sh packs, so nothing is checked.

/** The build packs with lc=3, lp=0 and pb=0: no odds depend on a byte's position. */
const LITERAL_CONTEXT_BITS = 3;
const STATES = 12;
/** The states below this one follow a literal. */
const AFTER_MATCH = 7;
const SHORTEST_MATCH = 2;

/** For each decision, the chance of a 0, in 2048ths. */
type Odds = Uint16Array;

const evenOdds = (count: number): Odds => new Uint16Array(count).fill(1024);

class RangeDecoder {
  /** Both are unsigned numbers of 32 bits, held as signed ones, which engines keep unboxed. */
  #range = -1;
  #code = 0;
  #next = 1;

  /** `input` has a byte in each character. */
  constructor(readonly input: string) {
    while (this.#next < 5) this.#code = (this.#code << 8) | input.charCodeAt(this.#next++);
  }

  #refill(): void {
    if (this.#range >>> 24 !== 0) return;
    this.#range <<= 8;
    this.#code = (this.#code << 8) | this.input.charCodeAt(this.#next++);
  }

  bit(odds: Odds, index: number): number {
    this.#refill();
    const chance = odds[index];
    const bound = Math.imul(this.#range >>> 11, chance);
    if (isBelow(this.#code, bound)) {
      this.#range = bound;
      odds[index] = chance + ((2048 - chance) >> 5);
      return 0;
    }
    this.#range = (this.#range - bound) | 0;
    this.#code = (this.#code - bound) | 0;
    odds[index] = chance - (chance >> 5);
    return 1;
  }

  /** Bits with even odds, the highest first. */
  plainBits(count: number): number {
    let value = 0;
    for (let read = 0; read < count; read++) {
      this.#refill();
      this.#range >>>= 1;
      const bit = isBelow(this.#code, this.#range) ? 0 : 1;
      this.#code = (this.#code - bit * this.#range) | 0;
      value = 2 * value + bit;
    }
    return value;
  }

  /** A number whose bits, the highest first, each have odds by those before. */
  tree(odds: Odds, base: number, bits: number): number {
    let node = 1;
    while (node < 1 << bits) node = 2 * node + this.bit(odds, base + node);
    return node - (1 << bits);
  }

  /** Likewise, the lowest first. */
  reversedTree(odds: Odds, base: number, bits: number): number {
    const read = this.tree(odds, base, bits);
    let value = 0;
    for (let place = 0; place < bits; place++) value = 2 * value + ((read >> place) & 1);
    return value;
  }

  /** A byte that follows a match has odds by the byte that would have gone on with the match. */
  matchedByte(odds: Odds, base: number, expected: number): number {
    let node = 1;
    let agrees = true;
    for (let place = 7; place >= 0; place--) {
      const expectedBit = (expected >> place) & 1;
      const bit = this.bit(odds, base + (agrees ? 256 * (1 + expectedBit) : 0) + node);
      agrees &&= bit === expectedBit;
      node = 2 * node + bit;
    }
    return node - 256;
  }

  /** Two decisions choose among three trees: of short, middling and long matches. */
  length(odds: Odds): number {
    if (!this.bit(odds, 0)) return SHORTEST_MATCH + this.tree(odds, 8, 3);
    if (!this.bit(odds, 1)) return SHORTEST_MATCH + 8 + this.tree(odds, 16, 3);
    return SHORTEST_MATCH + 16 + this.tree(odds, 24, 8);
  }
}

/** Compares two numbers as unsigned. */
function isBelow(left: number, right: number): boolean {
  return (left ^ (1 << 31)) < (right ^ (1 << 31));
}

class Unpacker {
  readonly #literals = evenOdds(768 << LITERAL_CONTEXT_BITS);
  readonly #isMatch = evenOdds(STATES);
  readonly #isRepeat = evenOdds(STATES);
  readonly #isLongRepeat = evenOdds(STATES);
  readonly #isOlder = [evenOdds(STATES), evenOdds(STATES), evenOdds(STATES)];
  readonly #matchLengths = evenOdds(24 + 256);
  readonly #repeatLengths = evenOdds(24 + 256);
  readonly #slots = evenOdds(4 * 64);
  readonly #nearBits = evenOdds(128);
  readonly #lowBits = evenOdds(16);
  /** Those of the last four matches, the latest first. */
  readonly #distances = Int32Array.of(1, 1, 1, 1);
  #state = 0;
  #filled = 0;

  constructor(
    readonly coder: RangeDecoder,
    readonly output: Uint8Array,
  ) {}

  /** Writes one literal or one match, and says whether there is room for more. */
  step(): boolean {
    if (!this.coder.bit(this.#isMatch, this.#state)) this.#literal();
    else if (this.coder.bit(this.#isRepeat, this.#state)) this.#repeat();
    else this.#match();
    return this.#filled < this.output.length;
  }

  #literal(): void {
    const { coder, output } = this;
    const state = this.#state;
    const at = this.#filled++;
    const base = at > 0 ? 768 * (output[at - 1] >> (8 - LITERAL_CONTEXT_BITS)) : 0;
    output[at] =
      state < AFTER_MATCH
        ? coder.tree(this.#literals, base, 8)
        : coder.matchedByte(this.#literals, base, output[at - this.#distances[0]]);
    this.#state = state < 10 ? Math.max(state - 3, 0) : state - 6;
  }

  #match(): void {
    const length = this.coder.length(this.#matchLengths);
    this.#promote(3, this.#distance(length) + 1);
    this.#state = this.#state < AFTER_MATCH ? 7 : 10;
    this.#copy(length);
  }

  /** A match at one of the last four distances. */
  #repeat(): void {
    const state = this.#state;
    let age = 0;
    while (age < 3 && this.coder.bit(this.#isOlder[age], state)) age++;
    const isOneByte = age === 0 && !this.coder.bit(this.#isLongRepeat, state);
    this.#promote(age, this.#distances[age]);
    if (state >= AFTER_MATCH) this.#state = 11;
    else this.#state = isOneByte ? 9 : 8;
    this.#copy(isOneByte ? 1 : this.coder.length(this.#repeatLengths));
  }

  /** A slot gives the two highest bits, and how many follow. */
  #distance(length: number): number {
    const { coder } = this;
    const slot = coder.tree(this.#slots, 64 * Math.min(length - SHORTEST_MATCH, 3), 6);
    if (slot < 4) return slot;
    const bits = (slot >> 1) - 1;
    const high = (2 | (slot & 1)) << bits;
    if (bits < 6) return high + coder.reversedTree(this.#nearBits, high - slot, bits);
    return high + 16 * coder.plainBits(bits - 4) + coder.reversedTree(this.#lowBits, 0, 4);
  }

  /** Puts a distance first, and drops the one of that age. */
  #promote(age: number, distance: number): void {
    const distances = this.#distances;
    for (let index = age; index > 0; index--) distances[index] = distances[index - 1];
    distances[0] = distance;
  }

  #copy(length: number): void {
    const { output } = this;
    const distance = this.#distances[0];
    const end = this.#filled + length;
    for (let at = this.#filled; at < end; at++) output[at] = output[at - distance];
    this.#filled = end;
  }
}

/** The `size` bytes of a raw LZMA stream, given as `atob` gives it. */
export function unpack(packed: string, size: number): Uint8Array<ArrayBuffer> {
  const output = new Uint8Array(size);
  const unpacker = new Unpacker(new RangeDecoder(packed), output);
  while (unpacker.step());
  return output;
}
