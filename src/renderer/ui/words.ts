/** A unit's name where room is short. What sets it apart from its kin, such as a number, comes last and must stay in view. */
export const abridged = (name: string): string =>
  name.replace('Legion ', '').replace('Advanced', 'Adv.').replace('Construction', 'Con.').replace(' Powerplant', '');

export const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);
