import dustDrovers from './dust-drovers.yaml?raw';
import glowmireKin from './glowmire-kin.yaml?raw';
import pylonWardens from './pylon-wardens.yaml?raw';
import tollGang from './toll-gang.yaml?raw';

/** The YAML of the crews that ship. */
export const CREW_TEXTS: readonly string[] = [dustDrovers, tollGang, pylonWardens, glowmireKin];
