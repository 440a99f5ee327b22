// The site's files, which cmake/Site.cmake fills in. Data are the engines' weights, endings and books.

/** @type {Record<string, {size: number, hash: string, isData: boolean}>} */
export const FILES = JSON.parse('{@FILES@}');
