/** Binds a query to the schema of each input, and refuses where it uses a part that is open. */
package bigcount.query.bind;
