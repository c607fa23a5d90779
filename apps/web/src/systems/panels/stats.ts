/** One number of a unit's profile: a column of a force list, and a box on a piece's card. */
export interface Stat<Profile> {
  readonly label: string;
  /** The full name or the meaning, shown under the pointer. */
  readonly title?: string;
  of(profile: Profile): string | number;
}
