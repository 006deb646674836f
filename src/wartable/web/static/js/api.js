// Calls to the server.

/** What the server would not do, and why. `status` is 0 where it could not be reached. */
export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {number} status
   * @param {string} rule
   */
  constructor(message, status, rule = "") {
    super(message);
    this.status = status;
    this.rule = rule;
  }
}

/**
 * @param {string} method
 * @param {string} address
 * @param {unknown} [body] A file is sent as it is, and anything else as JSON.
 * @returns {Promise<any>}
 */
export async function call(method, address, body) {
  const file = body instanceof Blob;
  const response = await fetch(address, {
    method,
    headers: { "Content-Type": file ? "application/octet-stream" : "application/json" },
    body: file ? body : JSON.stringify(body),
  }).catch(() => {
    throw new Refusal("The table cannot be reached. Is wartable still running?", 0);
  });
  const answer = await response.json().catch(() => null);
  if (response.ok) return answer;
  throw new Refusal(answer?.error ?? "Something went wrong in wartable.", response.status, answer?.rule);
}
