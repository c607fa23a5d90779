export { GuestChat } from './GuestChat.tsx';
export { HostChat } from './HostChat.tsx';
