/** Its message is a sentence for the caller. */
export class HttpError extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(/[.?]$/.test(message) ? message : `${message}.`);
    this.status = status;
  }
}
