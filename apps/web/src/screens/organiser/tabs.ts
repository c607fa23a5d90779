export const TABS = ['Entrants', 'Tables', 'Standings', 'On air', 'Settings'] as const;
export type Tab = (typeof TABS)[number];
