/** The benchmarks that the command line offers. */
package tricade.bench;
