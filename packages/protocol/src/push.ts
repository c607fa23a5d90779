/** What a Web Push message holds, as JSON. */
export interface PushNotice {
  readonly title: string;
  readonly body: string;
  /** The id of the game that pressing it opens. A notice replaces the last that had the same. */
  readonly game: string;
  /** The page to open instead, from the site's root. */
  readonly page?: string;
}

/** `GET /api/notices` */
export interface PushStatus {
  /** Where this device's notices are sent, if anywhere. */
  readonly endpoint: string | null;
}
