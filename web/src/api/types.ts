import type { components } from "./schema";

type Schemas = components["schemas"];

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
export type OpenReply = Schemas["OpenReply"];
export type OpenRequest = Schemas["OpenRequest"];
export type Preset = Schemas["Preset"];
export type SealReply = Schemas["SealReply"];
export type SealRequest = Schemas["SealRequest"];
export type Problem = Schemas["Problem"];

export type ChipId = "ice40" | "ecp5";
export type Direction = "encrypt" | "decrypt";
export type Operation = Direction | "seal" | "open";
export type SecretKind = SealReply["secret"];
export type Mode = Cipher["modes"][number];
export type ByteOrder = NonNullable<CipherRequest["byte_order"]>;
export type CounterOrder = NonNullable<CipherRequest["counter"]>;
export type Padding = NonNullable<CipherRequest["padding"]>;
