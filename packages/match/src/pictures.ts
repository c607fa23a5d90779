import type { Image } from '@sandtable/engine';
import { fingerprint } from '@sandtable/record';
import type { Lobby, SeatSetup } from './lobby-state.ts';
import type { Pictures } from './match.ts';

/** Pictures are stored apart from their game, which keeps only their ids. An id is a hash, so none can be guessed. */
export function extractPictures(lobby: Lobby): { lobby: Lobby; pictures: Pictures } {
  const pictures = new Map<string, string>();

  function idOf(image: Image): Image {
    if (!image.startsWith('data:')) return image;
    const id = fingerprint(image).slice(0, 32);
    pictures.set(id, image);
    return id;
  }

  function withIds<C extends SeatSetup>(setup: C): C {
    const listed = setup.force.pictures?.map(({ unit, image }) => ({ unit, image: idOf(image) }));
    return listed ? { ...setup, force: { ...setup.force, pictures: listed } } : setup;
  }

  const { chairs, layout, applicant } = lobby;
  return {
    pictures,
    lobby: {
      ...lobby,
      chairs: [withIds(chairs[0]), withIds(chairs[1])],
      layout: layout.mat ? { ...layout, mat: idOf(layout.mat) } : layout,
      ...(applicant && { applicant: withIds(applicant) }),
    },
  };
}

export function pictureIds({ chairs, layout, applicant }: Lobby): Image[] {
  const listed = [...chairs, applicant].flatMap((setup) => setup?.force.pictures ?? []);
  return [...listed.map(({ image }) => image), ...(layout.mat ? [layout.mat] : [])];
}
