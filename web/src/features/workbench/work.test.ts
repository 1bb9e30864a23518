import { describe, expect, test } from "vitest";

import { fromHex, randomHex, toLatin1, write } from "@/lib/bytes";
import {
  DE_MEYER_ROSS,
  ENVELOPE,
  PHELIX,
  reply,
  SIMULATOR,
  SPECK128_128,
  SPECK48_96,
  SPECK96_96,
} from "@/testing/fixtures";

import { authenticates } from "./abilities";
import type { ChosenFile, Recipe } from "./draft";
import { headerInBytes } from "./envelope";
import { fieldsInUse, toSettings } from "./request";
import { type MessageResult, recipeOf, type Result, resultFor, tagOf } from "./results";
import { awaited } from "./verdict";
import { act, type Action, isAtRisk, known, newWork, type Work } from "./work";

const CIPHERS = [SPECK48_96, SPECK96_96, SPECK128_128, PHELIX];
const DECRYPT: Action = { type: "direction", direction: "decrypt" };
const ENCRYPT: Action = { type: "direction", direction: "encrypt" };
const UNDO: Action = { type: "undo" };
const DRAW_KEY: Action = { type: "draw", field: "key" };
const PRESET: Action = { type: "preset", preset: DE_MEYER_ROSS, cipher: SPECK48_96 };

const start = () => newWork(SPECK128_128);
const after = (work: Work, ...actions: Action[]) =>
  actions.reduce((last, action) => act(last, action, CIPHERS), work);
const message = (data: string): Action => ({ type: "message", data });
const choose = (name: string): Action => ({ type: "file", file: { content: new File([], name) } });

/** A result for the draft, with bytes that stand for a ciphertext and resemble no other. */
function encrypt({ draft }: Work): Result {
  const recipe = recipeOf(draft);
  const { cipher, isEnvelope, secret } = recipe;
  const tag = !isEnvelope && authenticates(cipher, recipe.mode) ? randomHex(16) : null;
  const cost = secret === "key" ? "\0" : "\x10";
  const header =
    String.fromCharCode(cipher.id.length) + cipher.id + cost + toLatin1(fromHex(randomHex(48)));
  if (!recipe.file) {
    const data = isEnvelope ? `speckbox-v1:${btoa(header)}.` : randomHex(20);
    return { recipe, reply: reply({ data, tag }) };
  }
  const head = Uint8Array.from(isEnvelope ? `\x89speckbox\x01${header}` : "", (each) =>
    each.charCodeAt(0),
  );
  const start = { event: "start" as const, size: 0, iv: null, salt: null, warnings: [] };
  const end = { event: "end" as const, size: 0, tag, device: SIMULATOR };
  return { recipe, file: { content: new Blob(), head, start, end, seconds: 1 } };
}

/** Gives the page a result's bytes again, as a paste or as a file. */
function giveBack({ reply, file }: Result): Action {
  if (reply) return message(reply.data);
  const chosen: ChosenFile = { content: new File([], "a.enc"), copyOf: file.content };
  return { type: "file", file: { ...chosen, envelope: headerInBytes(file.head) } };
}

/** Whether the draft sends the board just what undoes the result. */
function expectToDecrypt({ draft }: Work, result: Result) {
  const { cipher, ...settings } = toSettings(result.recipe);
  expect(draft).toMatchObject({ direction: "decrypt", isEnvelope: result.recipe.isEnvelope });
  expect(toSettings(draft)).toEqual({
    ...settings,
    ...(!draft.isEnvelope && { cipher, tag: tagOf(result) }),
  });
}

function copied(work: Work): [Work, MessageResult] {
  const result = encrypt(work) as MessageResult;
  return [after(work, { type: "take", result }), result];
}

describe("Decrypt", () => {
  test("takes each ciphertext's own settings, and says what that replaced", () => {
    const [one, first] = copied(start());
    const [two, second] = copied(after(one, DECRYPT, giveBack(first), ENCRYPT, message("two")));
    const work = after(two, DECRYPT, giveBack(second));
    expectToDecrypt(work, second);
    expect(work.news?.text).toBe("This message's own settings replaced the IV.");
    expect(after(work, UNDO).draft).toMatchObject({ iv: first.recipe.iv, data: second.reply.data });
  });

  test.each([
    ["hex", (hex: string) => ` ${hex.toUpperCase().replace(/.{8}/g, "$&\n")}`],
    ["base64", (hex: string) => `${write(fromHex(hex), "base64").text}\n`],
  ])("recognises it in %s", (encoding, spell) => {
    const [work, result] = copied(start());
    const pasted = after(work, DRAW_KEY, DECRYPT, message(spell(result.reply.data)));
    expectToDecrypt(pasted, result);
    expect(pasted.draft.encoding).toBe(encoding);
  });

  test("recognises the result that was on show, though it was never copied", () => {
    const work = start();
    const result = encrypt(work);
    expectToDecrypt(after(work, { type: "leave", result }, DECRYPT, giveBack(result)), result);
  });

  test("does not lend one ciphertext's IV to a file from elsewhere", () => {
    const [work, result] = copied(start());
    expect(after(work, DECRYPT, giveBack(result), choose("theirs")).draft.iv.text).toBe("");
  });
});

describe("an envelope", () => {
  test("is opened wherever it is pasted, and spares the plaintext", () => {
    const first = start();
    const work = after(first, message(ENVELOPE));
    expect(work.draft).toMatchObject({
      direction: "decrypt",
      isEnvelope: true,
      secret: "passphrase",
    });
    expect(after(work, ENCRYPT).draft.data).toBe(first.draft.data);
  });

  test("can be encrypted after all, and edited meanwhile", () => {
    const { draft } = after(start(), message(ENVELOPE), UNDO, message(`${ENVELOPE}!`));
    expect(draft).toMatchObject({ direction: "encrypt", data: `${ENVELOPE}!`, secret: "key" });
  });

  test("in a file is opened too, or encrypted after all", () => {
    const file = { content: new File([], "a"), envelope: {} };
    const work = after(start(), { type: "file", file });
    expect(work.draft).toMatchObject({ direction: "decrypt", file, parked: { file: undefined } });
    expect(after(work, UNDO).draft).toMatchObject({ direction: "encrypt", file });
  });
});

test("a moved plaintext keeps a CR LF, and its IV until the next edit", () => {
  const work = after(start(), DECRYPT, message("00"), { type: "type", field: "iv", text: "11" });
  const result = { recipe: work.draft, reply: reply({ data: "610d0a" }) };
  const moved = after(work, { type: "move", result, shownAs: "utf8" });
  expect(moved.draft).toMatchObject({ data: "610d0a", encoding: "hex", iv: { text: "11" } });
  expect(after(moved, message("0a")).draft.iv.text).not.toBe("11");
});

describe("a replacement", () => {
  test.each<[Action, string | undefined]>([
    [DRAW_KEY, "Random bytes replaced the key."],
    [{ type: "draw", field: "iv" }, "Random bytes replaced the IV."],
    [{ type: "pinIv", isPinned: false }, "Random bytes replaced the IV."],
    [PRESET, "The preset replaced the key and IV."],
    [{ type: "cipher", cipher: SPECK48_96 }, "Choosing SPECK48/96 replaced the key and IV."],
    [{ type: "keyFile", hex: "00" }, "The key file replaced the key."],
    [{ type: "type", field: "key", text: "0" }, undefined],
  ])("by %j is told as %j, and undone", (action, text) => {
    const before = after(start(), { type: "mode", mode: "eax" }, { type: "pinIv", isPinned: true });
    const work = after(before, action);
    expect(work.news?.text).toBe(text);
    expect(recipeOf(after(work, UNDO).draft)).toEqual(recipeOf(before.draft));
  });

  test("is told until the next edit, and can be undone after it", () => {
    const first = start();
    const work = after(first, DRAW_KEY, DRAW_KEY, message("since"));
    expect(work.news).toBeUndefined();
    const { draft } = after(work, UNDO, UNDO);
    expect(draft).toMatchObject({ key: first.draft.key, data: "since" });
    expect(draft.iv).not.toEqual(first.draft.iv);
  });

  test("by Undo is told too, and redone", () => {
    const work = after(start(), DRAW_KEY, { type: "type", field: "key", text: "00" });
    const back = after(work, UNDO, UNDO);
    expect(back.news?.text).toBe("Undo put back the key.");
    expect(after(back, { type: "redo" }, { type: "redo" }).draft).toBe(work.draft);
  });

  test("by a run of keystrokes is one step", () => {
    const keys = ["0", "01", "012"].map((text): Action => ({ type: "type", field: "key", text }));
    expect(after(start(), ...keys).steps).toHaveLength(1);
  });

  test("of a running file is told", () => {
    const file = new File([], "long.bin");
    const work = after(
      start(),
      { type: "file", file: { content: file } },
      { type: "run", file, isRunning: true },
    );
    expect(after(work, DECRYPT).news).toBeUndefined();
    expect(after(work, choose("b")).news?.text).toBe("long.bin was stopped.");
  });
});

test("leaving is a risk from the copy until what decrypts it is saved", () => {
  const first = start();
  const [work] = copied(first);
  const key = after(work, { type: "save", text: first.draft.key.text });
  const both = after(key, { type: "save", text: first.draft.iv.text });
  const states = [first, work, key, both];
  expect(states.map(isAtRisk)).toEqual([false, true, true, false]);
});

describe("a random walk", () => {
  /** Park and Miller's generator. */
  function chooser(seed: number) {
    let state = seed;
    return <Item>(items: readonly Item[]): Item => {
      state = (state * 48271) % 0x7fffffff;
      return items[state % items.length] as Item;
    };
  }

  /** All that a user could do next. */
  function actionsOn(work: Work, out: Result[], pick: ReturnType<typeof chooser>): Action[] {
    const { draft, kept } = work;
    const cipher = pick(CIPHERS);
    const text = pick(["00", "0123", "abcdef"]);
    const actions: Action[] = [
      ...[ENCRYPT, ENCRYPT, ENCRYPT, DECRYPT, UNDO, UNDO, PRESET, message(text), choose(text)],
      { type: "file", file: undefined },
      { type: "cipher", cipher },
      { type: "try", cipher, mode: pick(cipher.modes) },
      { type: "link", shared: { cipher, isEnvelope: false } },
      { type: "mode", mode: pick([draft.mode, ...draft.cipher.modes]) },
      { type: "set", values: { isEnvelope: !draft.isEnvelope } },
      { type: "set", values: { secret: pick(["key", "key", "passphrase"] as const) } },
      {
        type: "set",
        values: {
          byte_order: pick(["little", "big"] as const),
          counter: pick(["big", "little"] as const),
        },
      },
      {
        type: "type",
        field: pick(["key", "iv", "salt", "aad", "tag", "passphrase", "passphrase"] as const),
        text,
      },
      {
        type: "encoding",
        field: pick(["key", "iv", "aad"] as const),
        encoding: pick(["hex", "base64", "utf8"] as const),
      },
      { type: "draw", field: pick(["key", "iv", "salt"] as const) },
      { type: "keyFile", hex: text },
    ];
    if (kept.length > 0) actions.push({ type: "restore", result: pick(kept) });
    if (out.length > 0) actions.push(giveBack(pick(out)));
    if (draft.direction === "decrypt") return actions;

    actions.push(
      { type: "pinIv", isPinned: !draft.isIvPinned },
      { type: "pinIv", isPinned: false },
    );
    if (awaited(draft)) return actions;
    const result = resultFor(draft, known(work)) ?? encrypt(work);
    if (result.reply) actions.push({ type: "move", result, shownAs: "hex" });
    return [...actions, ...Array<Action>(4).fill({ type: "take", result })];
  }

  const STEPS = 150;
  const inputOf = ({ file, data }: Recipe) => file?.content ?? data;

  test.each(Array.from({ length: 40 }, (_, index) => index + 1))(
    "from seed %i loses nothing",
    (seed) => {
      const pick = chooser(seed * 7919);
      const out: Result[] = [];
      const firstUses = new Map<string | undefined, unknown>();
      let work = start();

      for (let step = 1; step <= STEPS; step++) {
        const action = pick(actionsOn(work, out, pick));
        const before = work;
        work = after(work, action);
        const { draft } = work;
        if (action.type === "take" && !out.includes(action.result)) out.push(action.result);

        // Whatever was copied or downloaded can still be decrypted, and brought back.
        for (const result of step < STEPS ? out.slice(-1) : out) {
          expectToDecrypt(after(work, DECRYPT, giveBack(result)), result);
          const back = after(work, { type: "restore", result });
          expect(resultFor(back.draft, known(back))).toBe(result);
        }
        // A key goes only with a word, or under the user's own fingers, and Undo brings it back.
        const { text } = before.draft.key;
        if (
          text &&
          text !== draft.key.text &&
          !["undo", "type", "encoding"].includes(action.type)
        ) {
          expect(work.news?.text).toContain("key");
          expect(after(work, UNDO).draft.key).toEqual(before.draft.key);
        }
        // An IV that is not pinned encrypts one message.
        if (draft.direction === "encrypt" && !draft.isIvPinned && fieldsInUse(draft).iv) {
          if (!firstUses.has(draft.iv.hex)) firstUses.set(draft.iv.hex, inputOf(draft));
          expect(firstUses.get(draft.iv.hex)).toBe(inputOf(draft));
        }
      }
      expect(out.length).toBeGreaterThan(0);
    },
  );
});
