// Scrambles a themed board's words for a link, and unscrambles them. service/commands/links.py has the same decoder.
//
// A themed board accepts extra words that its word list lacks, such as "jupiter". Those words are the puzzle's
// answers, so a link must not spell them out. Scrambling hides them from someone who reads the link. It is not
// encryption, because the page needs the words in order to score, hint and solve.
//
// To scramble:
// 1. Join the words with commas, encode them as UTF-8, and pad them with commas.
// 2. Compute a checksum of those bytes. It detects a link that was cut short.
// 3. XOR each byte with the next output of a pseudo-random generator that is seeded with the checksum.
// 4. Write the checksum, and then the bytes, in hexadecimal.

// The padded length is a multiple of this, so that a link does not reveal a word's length.
const BLOCK_BYTES = 16;
const CHECKSUM_DIGITS = 8;
// The constants of the MINSTD generator. Its products are small enough to be exact in JavaScript's numbers.
const MULTIPLIER = 48_271;
const MODULUS = 2 ** 31 - 1;

const nextState = (state, increment) => (state * MULTIPLIER + increment) % MODULUS;
const checksumOf = (bytes) => bytes.reduce(nextState, 1);
const toHex = (number, digits) => number.toString(16).padStart(digits, "0");
const fromHex = (digits) => Number.parseInt(digits, 16);

/** Applying this twice with the same seed restores the bytes. */
function xorWithRandomBytes(bytes, seed) {
  let state = seed;
  return bytes.map((byte) => {
    state = nextState(state, 1);
    return byte ^ (state % 256);
  });
}

export function scrambleWords(words) {
  const encoded = new TextEncoder().encode(words.join(","));
  const padded = new Uint8Array(Math.ceil(encoded.length / BLOCK_BYTES) * BLOCK_BYTES).fill(",".charCodeAt(0));
  padded.set(encoded);
  const checksum = checksumOf(padded);
  const hexBytes = Array.from(xorWithRandomBytes(padded, checksum), (byte) => toHex(byte, 2));
  return toHex(checksum, CHECKSUM_DIGITS) + hexBytes.join("");
}

/** Returns the words, or null if the text is damaged. */
export function unscrambleWords(text) {
  const checksum = fromHex(text.slice(0, CHECKSUM_DIGITS));
  const scrambled = Uint8Array.from(text.slice(CHECKSUM_DIGITS).match(/../g) ?? [], fromHex);
  const padded = xorWithRandomBytes(scrambled, checksum);
  return checksumOf(padded) === checksum ? new TextDecoder().decode(padded).split(",").filter(Boolean) : null;
}
