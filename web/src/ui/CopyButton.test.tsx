import { fireEvent, render, screen } from "@testing-library/react";
import { expect, onTestFinished, test, vi } from "vitest";

import { CopyButton } from "./CopyButton";

test("says Copied only of the text that was copied", async () => {
  const writeText = vi.fn(() => Promise.resolve());
  vi.stubGlobal("isSecureContext", true);
  vi.stubGlobal("navigator", { clipboard: { writeText }, userAgent: "", platform: "" });
  onTestFinished(() => void vi.unstubAllGlobals());

  const { rerender } = render(<CopyButton label="Copy" text="aa" />);
  fireEvent.click(screen.getByRole("button", { name: "Copy" }));
  await screen.findByRole("button", { name: "Copied" });
  rerender(<CopyButton label="Copy" text="bb" />);

  expect(writeText.mock.calls).toEqual([["aa"]]);
  expect(screen.getByRole("button").textContent).toBe("Copy");
});
