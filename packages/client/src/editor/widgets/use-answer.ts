import { useEffect, useState } from "preact/hooks";

/** Asks again whenever `inputs` change, and keeps the last answer until the next has come. */
export function useAnswer<Answer>(ask: () => Promise<Answer>, inputs: unknown[]): { answer?: Answer; fault?: string } {
  const [state, setState] = useState<{ answer?: Answer; fault?: string }>({});
  useEffect(() => {
    let isWanted = true;
    ask().then(
      (answer) => isWanted && setState({ answer }),
      (error: Error) => isWanted && setState({ fault: error.message }),
    );
    return () => {
      isWanted = false;
    };
  }, inputs);
  return state;
}
