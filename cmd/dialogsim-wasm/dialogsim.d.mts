export class DialogsimError extends Error {
  readonly code: number;
}

export interface Engine {
  /** Calls a method and returns its result. It throws a DialogsimError for an error. */
  call<Result = unknown>(method: string, params?: Record<string, unknown>): Result;
  /** Answers the text of a JSON-RPC request or batch; null if it held only notifications. */
  handle(request: string): string | null;
}

export function load(wasm?: string | URL | BufferSource): Promise<Engine>;
