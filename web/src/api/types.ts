import type { components } from "./schema";

export type Schemas = components["schemas"];

export type BenchReport = Schemas["BenchReport"];
export type Core = Schemas["Core"];
export type Published = Schemas["Published"];
export type Cipher = Schemas["Cipher"];
export type CipherRequest = Schemas["CipherRequest"];
export type CipherReply = Schemas["CipherReply"];
export type Device = Schemas["DeviceStatus"];
export type FieldReading = Schemas["FieldReading"];
export type FieldText = Schemas["FieldText"];
export type MatchSettings = Schemas["MatchSettings"];
export type Preset = Schemas["Preset"];
export type Problem = Schemas["Problem"];

/** The REST fields that an operation uses beside the message; the server refuses the others. */
export type Settings = Omit<CipherRequest, "data" | "input_encoding" | "output_encoding">;

export interface FileJob {
  file: File;
  operation: Operation;
  settings: Settings;
}

/** A file that has come through the board whole. */
export interface FileOutcome {
  content: Blob;
  /** The first bytes of the content. */
  head: Uint8Array;
  start: Schemas["FileStart"];
  end: Schemas["FileEnd"];
  seconds: number;
}

export type ChipId = "ice40" | "ecp5";
export type Direction = "encrypt" | "decrypt";
export type Operation = Direction | "seal" | "open";
export type SecretKind = Schemas["SealReply"]["secret"];
export type Mode = Cipher["modes"][number];
export type ByteOrder = NonNullable<CipherRequest["byte_order"]>;
export type CounterOrder = NonNullable<CipherRequest["counter"]>;
export type Padding = NonNullable<CipherRequest["padding"]>;
export type ModeDetails = Cipher["mode_details"][number];
