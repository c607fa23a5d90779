import { subscriptionsOf } from '../../storage/push.ts';
import type { PlayerPart } from '../part.ts';
import { serviceOf } from './services.ts';

/** The devices that get notices. An endpoint and its keys are secrets, so only the service is named. */
export const noticesPart: PlayerPart = {
  name: 'notices',
  async download(db, player) {
    const subscriptions = await subscriptionsOf(db, player);
    return subscriptions.map(({ device, endpoint }) => ({ device, service: serviceOf(endpoint) }));
  },
  // A subscription moves with its device.
  merge: () => [],
};
