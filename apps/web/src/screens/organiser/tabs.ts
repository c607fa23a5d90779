export const TABS = ['Entrants', 'Tables', 'Standings', 'Share', 'Settings'] as const;
export type Tab = (typeof TABS)[number];
