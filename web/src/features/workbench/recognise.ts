/** Tells when the message is an envelope, or a ciphertext that this page made. */

import { type Encoding, fromHex, write } from "@/lib/bytes";

import { type Draft, facing, type Message } from "./draft";
import { envelopeIn, type EnvelopeHeader, headerInBytes, headerInText } from "./envelope";
import { type Result, reversing } from "./results";

type Input = Pick<Message, "data" | "file">;

export interface Origin {
  result: Result;
  /** How the message spells the result's bytes. */
  encoding?: Encoding;
}

/** The result that the message is a copy of. */
export function originOf(input: Input, results: Result[]): Origin | undefined {
  const salt = envelopeIn(input)?.salt;
  const bare = input.file ? "" : input.data.replace(/\s/g, "");
  for (const result of results.filter(({ recipe }) => recipe.direction === "encrypt")) {
    if (result.recipe.isEnvelope) {
      if (salt && salt === sealedAs(result)?.salt) return { result };
    } else if (result.file) {
      if (input.file?.copyOf === result.file.content) return { result };
    } else if (bare !== "") {
      const encoding = spelling(input.data, bare, result.reply.data);
      if (encoding) return { result, encoding };
    }
  }
  return undefined;
}

function sealedAs({ file, reply }: Result): EnvelopeHeader | undefined {
  return file ? headerInBytes(file.head) : headerInText(reply.data);
}

/** Which of the page's ways to show those bytes gives this text. Spaces and line ends aside. */
function spelling(text: string, bare: string, hex: string): Encoding | undefined {
  if (bare.length === hex.length && bare.toLowerCase() === hex) return "hex";
  const length = hex.length / 2;
  const spells = (given: string, as: Encoding) => write(fromHex(hex), as).text === given;
  if (bare.length === 4 * Math.ceil(length / 3) && spells(bare, "base64")) return "base64";
  return text.length <= length && spells(text, "utf8") ? "utf8" : undefined;
}

/**
 * The draft that decrypts a new message, if the page can tell how. What is already there is left
 * to be edited, and text to encrypt is taken for a ciphertext only if it is an envelope.
 */
export function recognised(draft: Draft, input: Input, results: Result[]): Draft | undefined {
  const envelope = envelopeIn(input);
  const isEncryptingText = draft.direction === "encrypt" && !input.file;
  if (isEncryptingText && (!envelope || headerInText(draft.data))) return undefined;

  const placed = input.file ? { file: input.file } : { data: input.data, file: undefined };
  const origin = originOf(input, results);
  if (origin) {
    const { result, encoding } = origin;
    return { ...reversing(draft, result), ...placed, ...(encoding && { encoding }) };
  }
  if (!envelope) return undefined;
  const { secret = draft.secret } = envelope;
  return { ...facing(draft, "decrypt"), ...placed, isEnvelope: true, secret };
}
