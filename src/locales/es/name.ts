/** What Settings calls the language. It is apart, so that listing the languages loads none of them. */
export const name = 'Español';
