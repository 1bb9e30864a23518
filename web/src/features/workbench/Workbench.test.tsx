import { QueryClientProvider } from "@tanstack/react-query";
import { act, fireEvent, render, screen, waitFor } from "@testing-library/react";
import { expect, test } from "vitest";

import { createQueryClient } from "@/api/queryClient";
import type { Cipher } from "@/api/types";
import { fakeServer } from "@/testing/fakeServer";
import { problem, reply, SIMULATOR, SPECK128_128, SPECK48_96 } from "@/testing/fixtures";

import { Workbench } from "./Workbench";

const result = () => screen.getByRole("status", { name: "Result" });
const shows = (text: string) => waitFor(() => expect(result().textContent).toBe(text));

function type(name: string, value: string) {
  fireEvent.change(screen.getByRole("textbox", { name }), { target: { value } });
}

/** The workbench, showing `aa` as its first result. */
async function open() {
  const server = fakeServer();
  const queries = createQueryClient();
  render(
    <QueryClientProvider client={queries}>
      <Workbench FileRunner={() => null} Tools={() => null} />
    </QueryClientProvider>,
  );
  (await server.call(0)).answer(reply({ data: "aa" }));
  await shows("aa");
  return { server, queries };
}

test("a late reply never replaces a newer one", async () => {
  const { server } = await open();
  type("Message", "older");
  const older = await server.call(1);
  type("Message", "newer");
  (await server.call(2)).answer(reply({ data: "cc" }));
  await shows("cc");

  await act(async () => {
    older.answer(reply({ data: "bb" }));
    await new Promise((resolve) => setTimeout(resolve));
  });
  expect(older.signal.aborted).toBe(true);
  expect(result().textContent).toBe("cc");
});

test("an overtaken result is marked, and cannot be moved, until the next arrives", async () => {
  const { server } = await open();
  type("Message", "newer");
  expect(result().getAttribute("aria-busy")).toBe("true");
  fireEvent.click(screen.getByRole("button", { name: /Move to input/ }));
  expect(screen.getByRole("textbox", { name: "Message" })).toHaveProperty("value", "newer");

  (await server.call(1)).answer(reply({ data: "bb" }));
  await shows("bb");
  expect(result().getAttribute("aria-busy")).toBe("false");
});

test("an error clears the result, and shows at the field at fault", async () => {
  const { server } = await open();
  type("Key", "0");
  const detail = "An odd number of digits.";
  (await server.call(1)).answer(
    problem({ status: 422, code: "invalid_hex", field: "key", detail }),
  );
  await screen.findByRole("textbox", { name: "Key", description: detail });
  expect(result().textContent).toBe("");
});

test("an error at a folded field unfolds it", async () => {
  const { server } = await open();
  type("Message", "x");
  const fault = { status: 422, code: "bad_padding", field: "padding", detail: "Bad." } as const;
  (await server.call(1)).answer(problem(fault));
  expect(await screen.findByRole("button", { name: /^More/, expanded: true })).toBeDefined();
});

test("an error at no field shows in the result", async () => {
  const { server } = await open();
  type("Message", "x");
  (await server.call(1)).answer(problem({ status: 413, code: "too_large", detail: "Too large." }));
  expect((await screen.findByRole("alert")).textContent).toBe("Too large.");
});

test("a board that is away is reported, and the same message is sent until it is back", async () => {
  const { server } = await open();
  server.setDevice({ state: "away", detail: "Unplugged." });
  type("Message", "x");
  const refused = await server.call(1);
  refused.answer(problem({ status: 503, code: "board_away", detail: "Unplugged." }));
  expect((await screen.findByRole("alert")).textContent).toContain("The board is away. Unplugged.");

  server.setDevice({ state: "ready", detail: null });
  const again = await server.call(2);
  expect(again.body).toEqual(refused.body);
  again.answer(reply({ data: "bb" }));
  await shows("bb");
  await waitFor(() => expect(screen.queryByRole("alert")).toBeNull());
});

test("a build's progress shows while the message waits", async () => {
  const { server } = await open();
  server.setDevice({
    state: "building",
    detail: "Compiling speck128-128",
    building: ["speck128-128"],
  });
  type("Message", "x");
  expect(await screen.findByText("Compiling speck128-128")).toBeDefined();
});

test("the result names the kind of board that gave it", async () => {
  const { server } = await open();
  type("Message", "x");
  const device = { ...SIMULATOR, kind: "fpga", board: "icebreaker", simulator: null } as const;
  (await server.call(1)).answer(reply({ data: "bb", device }));
  expect((await screen.findByText(/^1 byte · FPGA/)).textContent).toContain("icebreaker");
});

test("a passphrase is sent once the typing pauses, and never empty", async () => {
  const { server } = await open();
  fireEvent.click(screen.getByRole("radio", { name: "Passphrase" }));
  expect(result().textContent).toBe("");
  for (const value of ["a", "ab", "abc"]) {
    fireEvent.change(screen.getByLabelText("Passphrase"), { target: { value } });
  }
  const { body } = await server.call(1);
  expect(body.passphrase).toBe("abc");
  expect(body).not.toHaveProperty("key");
});

test("the cache keeps no earlier key, message or result", async () => {
  const { server, queries } = await open();
  const { body } = await server.call(0);
  type("Key", "00");
  type("Message", "attack at dawn");
  await waitFor(() => expect(server.calls.at(-1)?.body.data).toBe("attack at dawn"));
  server.calls.at(-1)?.answer(reply({ data: "bb" }));
  await shows("bb");

  const cached = () => JSON.stringify(queries.getQueriesData({}));
  await waitFor(() => expect(cached()).not.toContain('"aa"'));
  expect(cached()).toContain('"bb"');
  expect(cached()).not.toContain(body.key);
  expect(cached()).not.toContain(body.data);
});

test("another cipher's build is not this message's wait", async () => {
  const { server, queries } = await open();
  server.setDevice({ state: "building", detail: "Compiling speck48-96", building: ["speck48-96"] });
  type("Message", "x");
  await act(() => queries.refetchQueries({ queryKey: ["device"] }));
  await server.call(1);
  expect(screen.queryByText(/speck48-96/)).toBeNull();
});

test("a corrected key's error goes at once, though the board has not answered", async () => {
  const { server } = await open();
  type("Key", "00");
  const fault = { status: 422, code: "wrong_length", field: "key", detail: "Short." } as const;
  (await server.call(1)).answer(problem(fault));
  await screen.findByText("Short.");
  type("Key", "00".repeat(16));
  expect(screen.queryByText(/Short\.|No result/)).toBeNull();
});

test("a cipher that the board lacked is tried again once a board has it", async () => {
  const { server, queries } = await open();
  async function plugIn(ciphers: Cipher[]) {
    server.ciphers = ciphers;
    await act(() => queries.refetchQueries({ queryKey: ["ciphers"] }));
  }
  await plugIn([SPECK48_96, { ...SPECK128_128, available: false }]);
  const fault = { status: 422, code: "not_on_board", field: "cipher", detail: "Absent." } as const;
  (await server.call(1)).answer(problem(fault));
  await screen.findByText("Absent.");

  await plugIn([SPECK48_96, SPECK128_128]);
  (await server.call(2)).answer(reply({ data: "bb" }));
  await shows("bb");
  expect(screen.queryByText("Absent.")).toBeNull();
});

test("a plaintext goes as soon as what gave it is changed", async () => {
  const { server } = await open();
  fireEvent.click(screen.getByRole("button", { name: "Move to input" }));
  (await server.call(1)).answer(reply({ data: "6869" }));
  await shows("hi");
  type("IV", "00");
  expect(result().textContent).toBe("");
});
