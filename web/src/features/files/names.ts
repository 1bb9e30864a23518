import type { Operation } from "@/api/types";

const SEALED = ".sbx";
const ENCRYPTED = ".enc";

/** What to call the result. It never has its source's name, so saving it replaces nothing. */
export function resultName(name: string, operation: Operation): string {
  if (operation === "seal") return name + SEALED;
  if (operation === "encrypt") return name + ENCRYPTED;
  const added = [SEALED, ENCRYPTED].find((ending) => name.toLowerCase().endsWith(ending));
  return added && name.length > added.length ? name.slice(0, -added.length) : `${name}.plain`;
}
