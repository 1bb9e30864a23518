import { useQuery } from "@tanstack/react-query";

import { client, unwrap } from "@/api/client";

/** Until the server has answered. A visitor is forgotten even if it never does. */
const PROVISIONAL = { title: "Speckbox", idle_seconds: 60 };

/**
 * The title and idle time. They are read again and again: a restarted server may have others, and
 * `speckbox kiosk` takes these requests for the page's heartbeat.
 */
export function useSettings() {
  const { data } = useQuery({
    queryKey: ["kiosk"],
    queryFn: ({ signal }) => unwrap(client.GET("/api/v1/kiosk", { signal })),
    refetchInterval: 2000,
  });
  return data ?? PROVISIONAL;
}
