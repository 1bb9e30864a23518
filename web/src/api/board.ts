import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { useEffect } from "react";

import { type ApiError, client, unwrap } from "./client";
import { setToken, useIsLocked } from "./token";
import type { Device } from "./types";

const DEVICE = ["device"];

/** The board's state, kept current: more closely while it is not ready, or `isAwaited`. */
export function useDevice({ isAwaited = false } = {}) {
  return useQuery({
    queryKey: DEVICE,
    enabled: !useIsLocked(),
    queryFn: ({ signal }) => unwrap(client.GET("/api/v1/device", { signal })),
    refetchInterval: ({ state }) => (isAwaited || state.data?.state !== "ready" ? 500 : 3000),
  });
}

/** Each board's own state. */
export function useDevices() {
  return useQuery({
    queryKey: ["devices"],
    queryFn: ({ signal }) => unwrap(client.GET("/api/v1/devices", { signal })),
    refetchInterval: 1000,
  });
}

/** The build that a request for that cipher is waiting for, while it `isAwaited`. */
export function useBuildStep(isAwaited: boolean, cipherId?: string | null): string | undefined {
  const { data: device } = useDevice({ isAwaited });
  if (!isAwaited || !cipherId || !device?.building.includes(cipherId)) return undefined;
  // The detail may be that of another cipher's build.
  return device.detail?.includes(cipherId)
    ? device.detail
    : `Building the simulator for ${cipherId}`;
}

/** Starts a cipher's build before its first request, which will report any failure. */
export function usePrepared(cipher: string | undefined): void {
  useEffect(() => {
    if (cipher) client.POST("/api/v1/device/prepare", { body: { cipher } }).catch(() => undefined);
  }, [cipher]);
}

/** The catalog. It is read again now and then, as another board may have been plugged in. */
export function useCiphers() {
  return useQuery({
    queryKey: ["ciphers"],
    enabled: !useIsLocked(),
    queryFn: ({ signal }) => unwrap(client.GET("/api/v1/ciphers", { signal })),
    refetchInterval: ({ state }) => (state.data ? 10_000 : 1000),
  });
}

export function useResetBoard(onSettled: (error: ApiError | null) => Promise<void>) {
  const queries = useQueryClient();
  return useMutation({
    mutationFn: () => unwrap(client.POST("/api/v1/device/reset")),
    onSettled: (_, error) =>
      Promise.all([queries.invalidateQueries({ queryKey: DEVICE }), onSettled(error)]),
  });
}

/** Takes a token, and tries it on the server. */
export function useUnlock() {
  return useMutation({
    mutationFn: (token: string) => {
      setToken(token);
      return unwrap(client.GET("/api/v1/device"));
    },
  });
}

export const KIND_NAMES: Record<Device["kind"], string> = { simulator: "Simulator", fpga: "FPGA" };

/** "Simulator (Verilator)" or "FPGA (icebreaker)". */
export function deviceName({ kind, simulator, board }: Device): string {
  const name = KIND_NAMES[kind];
  const which = kind === "simulator" ? simulator : board;
  return which ? `${name} (${PROPER_NAMES[which] ?? which})` : name;
}

const PROPER_NAMES: Partial<Record<string, string>> = {
  verilator: "Verilator",
  builtin: "built-in",
  cxxrtl: "CXXRTL",
};
