import { LockOpen } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Form } from "react-aria-components";

import { useUnlock } from "@/api/board";
import { useIsLocked } from "@/api/token";
import { Button } from "@/ui/Button";
import { SecretField } from "@/ui/SecretField";

import "./TokenGate.css";

const WRONG = "That is not this server's token.";
const NOT_ASCII = "A token holds only ASCII letters, digits and punctuation.";

/** Asks for the token while the server wants one. What is behind it keeps its state meanwhile. */
export function TokenGate({ children }: { children: ReactNode }) {
  const isLocked = useIsLocked();
  return (
    <>
      {isLocked && <TokenForm />}
      <div hidden={isLocked}>{children}</div>
    </>
  );
}

function TokenForm() {
  const [token, setToken] = useState("");
  const unlock = useUnlock();
  const canBeSent = /^[ -~]*$/.test(token.trim());
  const refusal = unlock.error?.problem?.status === 401 ? WRONG : unlock.error?.message;

  return (
    <Form
      className="token-gate card stack on-package"
      aria-labelledby="token-gate"
      onSubmit={(event) => {
        event.preventDefault();
        if (canBeSent) unlock.mutate(token);
      }}
    >
      <h2 id="token-gate">This server wants its token</h2>
      <p>Whoever started it has the token. The page forgets it when you close or reload it.</p>
      <div aria-live="polite">
        <SecretField
          label="Token"
          autoFocus
          value={token}
          onChange={(value) => {
            setToken(value);
            unlock.reset();
          }}
          error={canBeSent ? refusal : NOT_ASCII}
        />
      </div>
      <Button type="submit" icon={LockOpen} label="Unlock" isPending={unlock.isPending} />
    </Form>
  );
}
