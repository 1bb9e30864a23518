import type { Cipher, CipherReply, Device, ModeDetails, Preset, Problem } from "@/api/types";

const CLASSIC = { description: "", iv: "block", tag_bytes: 0, has_counter: false } as const;
const MODES: ModeDetails[] = [
  { ...CLASSIC, name: "ofb", default_padding: "none" },
  { ...CLASSIC, name: "ctr", default_padding: "none", has_counter: true },
  { ...CLASSIC, name: "cfb", default_padding: "none" },
  { ...CLASSIC, name: "cbc", default_padding: "pkcs7" },
  { ...CLASSIC, name: "ecb", default_padding: "pkcs7", iv: "none" },
  { ...CLASSIC, name: "eax", default_padding: "none", iv: "any", tag_bytes: 16 },
];

export function speck(blockBits: number, keyBits: number, rounds: number): Cipher {
  const modes = MODES.filter((mode) => blockBits === 128 || !mode.tag_bytes);
  return {
    id: `speck${blockBits}-${keyBits}`,
    name: `SPECK${blockBits}/${keyBits}`,
    block_bits: blockBits,
    block_bytes: blockBits / 8,
    key_bits: keyBits,
    key_bytes: keyBits / 8,
    key_sizes: [keyBits / 8],
    iv_bytes: blockBits / 8,
    tag_bytes: 0,
    rounds,
    family: "speck",
    caution: null,
    envelopes: blockBits === 128,
    modes: modes.map(({ name }) => name),
    mode_details: modes,
    byte_orders: ["little", "big", "big-k0-first"],
    available: true,
  };
}

export const SPECK48_96 = speck(48, 96, 23);
export const SPECK96_96 = speck(96, 96, 28);
export const SPECK128_128 = speck(128, 128, 32);

export const PHELIX: Cipher = {
  ...speck(32, 256, 1),
  id: "phelix",
  name: "Phelix",
  key_sizes: [32, 16],
  iv_bytes: 16,
  tag_bytes: 16,
  family: "phelix",
  caution: "Phelix is for study.",
  modes: [],
  mode_details: [],
  byte_orders: [],
};

export const SIMULATOR: Device = {
  kind: "simulator",
  state: "ready",
  detail: null,
  board: null,
  port: null,
  baud: null,
  clock_hz: null,
  build_id: null,
  simulator: "verilator",
  ciphers: [SPECK128_128.id],
  retries: 0,
  transactions: 0,
  payload_bytes: 0,
  building: [],
};

export const DE_MEYER_ROSS: Preset = {
  id: "de-meyer-ross",
  name: "De Meyer and Ross",
  description: "",
  byte_order: "big-k0-first",
  byte_orders: { speck: "big-k0-first" },
  counter: null,
  cipher: SPECK48_96.id,
  mode: "ofb",
  example_key: "0201000a09081211101a1918",
  example_iv: "735e10b6445d",
};

/** "Shall I compare", under the passphrase "correct horse battery staple". */
export const ENVELOPE =
  "speckbox-v1:DHNwZWNrMTI4LTEyOBD+No3eJ1lNz0cspOVE2iJSiGqDsHkuUeH74Y2L/G" +
  "g0HEF/he+xJZ0zze23UWONpOgK3io8eI9f4bo8/60pqg3Fkama9Y9gOUnhsD21e9My.";

export function reply(fields: Partial<CipherReply>): CipherReply {
  return {
    data: "",
    output_encoding: "hex",
    iv: null,
    salt: null,
    tag: null,
    cipher: SPECK128_128.id,
    mode: "ofb",
    byte_order: "little",
    counter: null,
    padding: "none",
    device: SIMULATOR,
    timing: { queue_ms: 0, board_ms: 1, total_ms: 1 },
    warnings: [],
    ...fields,
  };
}

export function problem(fields: Pick<Problem, "status" | "code" | "detail"> & Partial<Problem>) {
  return { type: "about:blank", title: "Error", field: null, ...fields } satisfies Problem;
}
