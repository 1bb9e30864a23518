import type { Cipher, CipherReply, Device, ModeDetails, Preset, Problem } from "@/api/types";
import { range } from "@/lib/range";

const AUTHENTICATED = { iv: "any", iv_sizes: [], tag_bytes: 16 } satisfies Partial<ModeDetails>;
const MODES: (Pick<ModeDetails, "name"> & Partial<ModeDetails>)[] = [
  { name: "ofb" },
  { name: "ctr", has_counter: true },
  { name: "cfb" },
  { name: "cbc", default_padding: "pkcs7" },
  { name: "ecb", default_padding: "pkcs7", iv: "none", iv_bytes: 0, iv_sizes: [0] },
  { name: "eax", ...AUTHENTICATED, tag_sizes: range(4, 16) },
  { name: "gcm", ...AUTHENTICATED, iv_bytes: 12, tag_sizes: [4, 8, ...range(12, 16)] },
  {
    name: "ccm",
    ...AUTHENTICATED,
    iv_bytes: 12,
    iv_sizes: range(7, 13),
    tag_sizes: [4, 6, 8, 10, 12, 14, 16],
  },
];

export function speck(blockBits: number, keyBits: number, rounds: number): Cipher {
  const modes = MODES.filter((mode) => blockBits === 128 || !mode.tag_bytes).map(
    (mode): ModeDetails => ({
      description: "",
      iv: "block",
      iv_bytes: blockBits / 8,
      iv_sizes: [blockBits / 8],
      tag_bytes: 0,
      tag_sizes: [],
      has_counter: false,
      default_padding: "none",
      available: true,
      ...mode,
    }),
  );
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
    tag_sizes: [],
    mac_sizes: [],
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
  tag_sizes: [16],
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
    tag_bytes: null,
    counter_bytes: null,
    counter_offset: null,
    device: SIMULATOR,
    timing: { queue_ms: 0, board_ms: 1, total_ms: 1 },
    warnings: [],
    ...fields,
  };
}

export function problem(fields: Pick<Problem, "status" | "code" | "detail"> & Partial<Problem>) {
  return { type: "about:blank", title: "Error", field: null, ...fields } satisfies Problem;
}
