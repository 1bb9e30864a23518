/** The server's advice names fields of the request, which on the page are menus. */

export const SIZE_NAMES: Partial<Record<string, string>> = {
  tag_bytes: "Tag length",
  counter_bytes: "Counter width",
  counter_offset: "Counter place",
};

const ENCODING_NAMES: Partial<Record<string, string>> = {
  utf8: "Text",
  hex: "Hex",
  base64: "Base64",
};

/** `where` follows the name of a size's menu, if that may be out of sight. */
export function reworded(detail: string, where = ""): string {
  return detail
    .replace(
      /(set) \w+_encoding to (utf8|hex|base64)/gi,
      (_, set: string, encoding: string) =>
        `${set} the box to ${ENCODING_NAMES[encoding] ?? encoding}`,
    )
    .replace(/\w+_\w+/g, (field) => (SIZE_NAMES[field] ? SIZE_NAMES[field] + where : field));
}
