import { useMutation, useQuery } from "@tanstack/react-query";

import { client, unwrap } from "@/api/client";
import { useIsLocked } from "@/api/token";
import { save } from "@/lib/save";

/** The results that come with the server. */
export function useReport() {
  return useQuery({
    queryKey: ["bench"],
    enabled: !useIsLocked(),
    queryFn: ({ signal }) => unwrap(client.GET("/api/v1/bench", { signal })),
    staleTime: Infinity,
    retry: true,
    retryDelay: 1000,
  });
}

/** Saves a core's Verilog. A plain link could not carry the server's token. */
export function useVerilog() {
  return useMutation({
    mutationFn: (core: string) =>
      unwrap(
        client.GET("/api/v1/bench/cores/{core}/verilog", {
          params: { path: { core } },
          parseAs: "text",
        }),
      ),
    onSuccess: (text, core) => save(`${core}.v`, text),
  });
}
