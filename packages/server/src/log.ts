import { type DestinationStream, type Logger, pino } from "pino";

/** The last `@` before the path ends a URL's credentials, which may hold others. */
const URL_CREDENTIALS = /(:\/\/)[^\s"/]*@/g;
const SECRET_FIELDS = ["key", "invite", "password", "token", "adminToken", "authorization", "cookie", "party"];

/** A full disk under the log must not end the process. */
const standardError = process.stderr.on("error", () => {});

/** Drivers hang a failed command's arguments and a refused row's values on their errors, so only these are kept. */
function describeError(error: unknown, depth = 0): object {
  if (!(error instanceof Error)) return { message: String(error) };
  const { name: type, message, stack, code, cause }: NodeJS.ErrnoException = error;
  return { type, message, code, stack, cause: cause && depth < 3 ? describeError(cause, depth + 1) : undefined };
}

/** One JSON object a line. No code logs a secret; this catches those that come along inside something else. */
export function createLog(level: string, destination: DestinationStream = standardError): Logger {
  return pino(
    {
      level,
      base: undefined,
      serializers: { err: describeError },
      redact: SECRET_FIELDS.flatMap((field) => [field, `*.${field}`]),
      hooks: { streamWrite: (line) => line.replace(URL_CREDENTIALS, "$1[Redacted]@") },
    },
    destination,
  );
}
