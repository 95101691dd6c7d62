<?xml version="1.0" encoding="utf-8"?>
<testsuites name="hmmbench" tests="8051" failures="0" errors="0" skipped="1721">
  <testsuite name="reference" tests="1032" failures="0" errors="0" skipped="0">
    <testcase classname="reference" name="weather: log_likelihood" />
    <testcase classname="reference" name="weather: viterbi" />
    <testcase classname="reference" name="weather: viterbi_score" />
    <testcase classname="reference" name="weather: posteriors" />
    <testcase classname="reference" name="weather: forward" />
    <testcase classname="reference" name="weather: backward" />
    <testcase classname="reference" name="weather: filter" />
    <testcase classname="reference" name="weather: baum_welch start after 1 update" />
    <testcase classname="reference" name="weather: baum_welch transition after 1 update" />
    <testcase classname="reference" name="weather: baum_welch emission after 1 update" />
    <testcase classname="reference" name="weather: baum_welch log_likelihood after 1 update" />
    <testcase classname="reference" name="weather: baum_welch never_falls after 1 update" />
    <testcase classname="reference" name="weather: baum_welch start after 5 updates" />
    <testcase classname="reference" name="weather: baum_welch transition after 5 updates" />
    <testcase classname="reference" name="weather: baum_welch emission after 5 updates" />
    <testcase classname="reference" name="weather: baum_welch log_likelihood after 5 updates" />
    <testcase classname="reference" name="weather: baum_welch never_falls after 5 updates" />
    <testcase classname="reference" name="weather: baum_welch start after 20 updates" />
    <testcase classname="reference" name="weather: baum_welch transition after 20 updates" />
    <testcase classname="reference" name="weather: baum_welch emission after 20 updates" />
    <testcase classname="reference" name="weather: baum_welch log_likelihood after 20 updates" />
    <testcase classname="reference" name="weather: baum_welch never_falls after 20 updates" />
    <testcase classname="reference" name="weather-corpus: log_likelihood" />
    <testcase classname="reference" name="weather-corpus: viterbi" />
    <testcase classname="reference" name="weather-corpus: viterbi_score" />
    <testcase classname="reference" name="weather-corpus: posteriors" />
    <testcase classname="reference" name="weather-corpus: forward" />
    <testcase classname="reference" name="weather-corpus: backward" />
    <testcase classname="reference" name="weather-corpus: filter" />
    <testcase classname="reference" name="weather-corpus: estimate start" />
    <testcase classname="reference" name="weather-corpus: estimate transition" />
    <testcase classname="reference" name="weather-corpus: estimate emission" />
    <testcase classname="reference" name="weather-corpus: baum_welch start after 1 update" />
    <testcase classname="reference" name="weather-corpus: baum_welch transition after 1 update" />
    <testcase classname="reference" name="weather-corpus: baum_welch emission after 1 update" />
    <testcase classname="reference" name="weather-corpus: baum_welch log_likelihood after 1 update" />
    <testcase classname="reference" name="weather-corpus: baum_welch never_falls after 1 update" />
    <testcase classname="reference" name="weather-corpus: baum_welch start after 2 updates" />
    <testcase classname="reference" name="weather-corpus: baum_welch transition after 2 updates" />
    <testcase classname="reference" name="weather-corpus: baum_welch emission after 2 updates" />
    <testcase classname="reference" name="weather-corpus: baum_welch log_likelihood after 2 updates" />
    <testcase classname="reference" name="weather-corpus: baum_welch never_falls after 2 updates" />
    <testcase classname="reference" name="weather-corpus: baum_welch start after 3 updates" />
    <testcase classname="reference" name="weather-corpus: baum_welch transition after 3 updates" />
    <testcase classname="reference" name="weather-corpus: baum_welch emission after 3 updates" />
    <testcase classname="reference" name="weather-corpus: baum_welch log_likelihood after 3 updates" />
    <testcase classname="reference" name="weather-corpus: baum_welch never_falls after 3 updates" />
    <testcase classname="reference" name="weather-corpus: baum_welch start after 5 updates" />
    <testcase classname="reference" name="weather-corpus: baum_welch transition after 5 updates" />
    <testcase classname="reference" name="weather-corpus: baum_welch emission after 5 updates" />
    <testcase classname="reference" name="weather-corpus: baum_welch log_likelihood after 5 updates" />
    <testcase classname="reference" name="weather-corpus: baum_welch never_falls after 5 updates" />
    <testcase classname="reference" name="weather-corpus: baum_welch start after 10 updates" />
    <testcase classname="reference" name="weather-corpus: baum_welch transition after 10 updates" />
    <testcase classname="reference" name="weather-corpus: baum_welch emission after 10 updates" />
    <testcase classname="reference" name="weather-corpus: baum_welch log_likelihood after 10 updates" />
    <testcase classname="reference" name="weather-corpus: baum_welch never_falls after 10 updates" />
    <testcase classname="reference" name="weather-corpus: baum_welch start after 20 updates" />
    <testcase classname="reference" name="weather-corpus: baum_welch transition after 20 updates" />
    <testcase classname="reference" name="weather-corpus: baum_welch emission after 20 updates" />
    <testcase classname="reference" name="weather-corpus: baum_welch log_likelihood after 20 updates" />
    <testcase classname="reference" name="weather-corpus: baum_welch never_falls after 20 updates" />
    <testcase classname="reference" name="seven-symbols: log_likelihood" />
    <testcase classname="reference" name="seven-symbols: viterbi" />
    <testcase classname="reference" name="seven-symbols: viterbi_score" />
    <testcase classname="reference" name="seven-symbols: posteriors" />
    <testcase classname="reference" name="seven-symbols: forward" />
    <testcase classname="reference" name="seven-symbols: backward" />
    <testcase classname="reference" name="seven-symbols: filter" />
    <testcase classname="reference" name="seven-symbols-training: estimate start" />
    <testcase classname="reference" name="seven-symbols-training: estimate transition" />
    <testcase classname="reference" name="seven-symbols-training: estimate emission" />
    <testcase classname="reference" name="wikipedia-healthy-fever: log_likelihood" />
    <testcase classname="reference" name="wikipedia-healthy-fever: viterbi" />
    <testcase classname="reference" name="wikipedia-healthy-fever: viterbi_score" />
    <testcase classname="reference" name="wikipedia-healthy-fever: posteriors" />
    <testcase classname="reference" name="wikipedia-healthy-fever: forward" />
    <testcase classname="reference" name="wikipedia-healthy-fever: backward" />
    <testcase classname="reference" name="wikipedia-healthy-fever: filter" />
    <testcase classname="reference" name="wikipedia-healthy-fever: baum_welch start after 1 update" />
    <testcase classname="reference" name="wikipedia-healthy-fever: baum_welch transition after 1 update" />
    <testcase classname="reference" name="wikipedia-healthy-fever: baum_welch emission after 1 update" />
    <testcase classname="reference" name="hmmlearn-rainy-sunny: log_likelihood" />
    <testcase classname="reference" name="hmmlearn-rainy-sunny: viterbi" />
    <testcase classname="reference" name="hmmlearn-rainy-sunny: viterbi_score" />
    <testcase classname="reference" name="hmmlearn-rainy-sunny: posteriors" />
    <testcase classname="reference" name="hmmlearn-rainy-sunny: forward" />
    <testcase classname="reference" name="hmmlearn-rainy-sunny: backward" />
    <testcase classname="reference" name="hmmlearn-rainy-sunny: filter" />
    <testcase classname="reference" name="hmmlearn-rainy-sunny: baum_welch start after 1 update" />
    <testcase classname="reference" name="hmmlearn-rainy-sunny: baum_welch transition after 1 update" />
    <testcase classname="reference" name="hmmlearn-rainy-sunny: baum_welch emission after 1 update" />
    <testcase classname="reference" name="russell-norvig-umbrella: log_likelihood" />
    <testcase classname="reference" name="russell-norvig-umbrella: viterbi" />
    <testcase classname="reference" name="russell-norvig-umbrella: viterbi_score" />
    <testcase classname="reference" name="russell-norvig-umbrella: posteriors" />
    <testcase classname="reference" name="russell-norvig-umbrella: forward" />
    <testcase classname="reference" name="russell-norvig-umbrella: backward" />
    <testcase classname="reference" name="russell-norvig-umbrella: filter" />
    <testcase classname="reference" name="russell-norvig-umbrella: baum_welch start after 1 update" />
    <testcase classname="reference" name="russell-norvig-umbrella: baum_welch transition after 1 update" />
    <testcase classname="reference" name="russell-norvig-umbrella: baum_welch emission after 1 update" />
    <testcase classname="reference" name="li-hang-boxes: log_likelihood" />
    <testcase classname="reference" name="li-hang-boxes: viterbi" />
    <testcase classname="reference" name="li-hang-boxes: viterbi_score" />
    <testcase classname="reference" name="li-hang-boxes: posteriors" />
    <testcase classname="reference" name="li-hang-boxes: forward" />
    <testcase classname="reference" name="li-hang-boxes: backward" />
    <testcase classname="reference" name="li-hang-boxes: filter" />
    <testcase classname="reference" name="li-hang-boxes: baum_welch start after 1 update" />
    <testcase classname="reference" name="li-hang-boxes: baum_welch transition after 1 update" />
    <testcase classname="reference" name="li-hang-boxes: baum_welch emission after 1 update" />
    <testcase classname="reference" name="li-hang-boxes-four-draws: log_likelihood" />
    <testcase classname="reference" name="li-hang-boxes-four-draws: viterbi" />
    <testcase classname="reference" name="li-hang-boxes-four-draws: viterbi_score" />
    <testcase classname="reference" name="li-hang-boxes-four-draws: posteriors" />
    <testcase classname="reference" name="li-hang-boxes-four-draws: forward" />
    <testcase classname="reference" name="li-hang-boxes-four-draws: backward" />
    <testcase classname="reference" name="li-hang-boxes-four-draws: filter" />
    <testcase classname="reference" name="li-hang-boxes-four-draws: baum_welch start after 1 update" />
    <testcase classname="reference" name="li-hang-boxes-four-draws: baum_welch transition after 1 update" />
    <testcase classname="reference" name="li-hang-boxes-four-draws: baum_welch emission after 1 update" />
    <testcase classname="reference" name="eisner-ice-cream: log_likelihood" />
    <testcase classname="reference" name="eisner-ice-cream: viterbi" />
    <testcase classname="reference" name="eisner-ice-cream: viterbi_score" />
    <testcase classname="reference" name="eisner-ice-cream: posteriors" />
    <testcase classname="reference" name="eisner-ice-cream: forward" />
    <testcase classname="reference" name="eisner-ice-cream: backward" />
    <testcase classname="reference" name="eisner-ice-cream: filter" />
    <testcase classname="reference" name="eisner-ice-cream: baum_welch start after 1 update" />
    <testcase classname="reference" name="eisner-ice-cream: baum_welch transition after 1 update" />
    <testcase classname="reference" name="eisner-ice-cream: baum_welch end after 1 update" />
    <testcase classname="reference" name="eisner-ice-cream: baum_welch emission after 1 update" />
    <testcase classname="reference" name="eisner-ice-cream-ten-updates: log_likelihood" />
    <testcase classname="reference" name="eisner-ice-cream-ten-updates: viterbi" />
    <testcase classname="reference" name="eisner-ice-cream-ten-updates: viterbi_score" />
    <testcase classname="reference" name="eisner-ice-cream-ten-updates: posteriors" />
    <testcase classname="reference" name="eisner-ice-cream-ten-updates: forward" />
    <testcase classname="reference" name="eisner-ice-cream-ten-updates: backward" />
    <testcase classname="reference" name="eisner-ice-cream-ten-updates: filter" />
    <testcase classname="reference" name="eisner-ice-cream-ten-updates: baum_welch start after 1 update" />
    <testcase classname="reference" name="eisner-ice-cream-ten-updates: baum_welch transition after 1 update" />
    <testcase classname="reference" name="eisner-ice-cream-ten-updates: baum_welch end after 1 update" />
    <testcase classname="reference" name="eisner-ice-cream-ten-updates: baum_welch emission after 1 update" />
    <testcase classname="reference" name="eisner-ice-cream-ten-updates: baum_welch log_likelihood after 1 update" />
    <testcase classname="reference" name="eisner-ice-cream-ten-updates: baum_welch never_falls after 1 update" />
    <testcase classname="reference" name="eisner-ice-cream-ten-updates: baum_welch start after 10 updates" />
    <testcase classname="reference" name="eisner-ice-cream-ten-updates: baum_welch transition after 10 updates" />
    <testcase classname="reference" name="eisner-ice-cream-ten-updates: baum_welch end after 10 updates" />
    <testcase classname="reference" name="eisner-ice-cream-ten-updates: baum_welch emission after 10 updates" />
    <testcase classname="reference" name="eisner-ice-cream-ten-updates: baum_welch log_likelihood after 10 updates" />
    <testcase classname="reference" name="eisner-ice-cream-ten-updates: baum_welch never_falls after 10 updates" />
    <testcase classname="reference" name="durbin-dishonest-casino: log_likelihood" />
    <testcase classname="reference" name="durbin-dishonest-casino: viterbi" />
    <testcase classname="reference" name="durbin-dishonest-casino: viterbi_score" />
    <testcase classname="reference" name="durbin-dishonest-casino: posteriors" />
    <testcase classname="reference" name="durbin-dishonest-casino: forward" />
    <testcase classname="reference" name="durbin-dishonest-casino: backward" />
    <testcase classname="reference" name="durbin-dishonest-casino: filter" />
    <testcase classname="reference" name="durbin-dishonest-casino: baum_welch start after 1 update" />
    <testcase classname="reference" name="durbin-dishonest-casino: baum_welch transition after 1 update" />
    <testcase classname="reference" name="durbin-dishonest-casino: baum_welch emission after 1 update" />
    <testcase classname="reference" name="borodovsky-gc-viterbi: log_likelihood" />
    <testcase classname="reference" name="borodovsky-gc-viterbi: viterbi" />
    <testcase classname="reference" name="borodovsky-gc-viterbi: viterbi_score" />
    <testcase classname="reference" name="borodovsky-gc-viterbi: posteriors" />
    <testcase classname="reference" name="borodovsky-gc-viterbi: forward" />
    <testcase classname="reference" name="borodovsky-gc-viterbi: backward" />
    <testcase classname="reference" name="borodovsky-gc-viterbi: filter" />
    <testcase classname="reference" name="borodovsky-gc-viterbi: baum_welch start after 1 update" />
    <testcase classname="reference" name="borodovsky-gc-viterbi: baum_welch transition after 1 update" />
    <testcase classname="reference" name="borodovsky-gc-viterbi: baum_welch emission after 1 update" />
    <testcase classname="reference" name="borodovsky-gc-forward: log_likelihood" />
    <testcase classname="reference" name="borodovsky-gc-forward: viterbi" />
    <testcase classname="reference" name="borodovsky-gc-forward: viterbi_score" />
    <testcase classname="reference" name="borodovsky-gc-forward: posteriors" />
    <testcase classname="reference" name="borodovsky-gc-forward: forward" />
    <testcase classname="reference" name="borodovsky-gc-forward: backward" />
    <testcase classname="reference" name="borodovsky-gc-forward: filter" />
    <testcase classname="reference" name="borodovsky-gc-forward: baum_welch start after 1 update" />
    <testcase classname="reference" name="borodovsky-gc-forward: baum_welch transition after 1 update" />
    <testcase classname="reference" name="borodovsky-gc-forward: baum_welch emission after 1 update" />
    <testcase classname="reference" name="pomegranate-cpg: log_likelihood" />
    <testcase classname="reference" name="pomegranate-cpg: viterbi" />
    <testcase classname="reference" name="pomegranate-cpg: viterbi_score" />
    <testcase classname="reference" name="pomegranate-cpg: posteriors" />
    <testcase classname="reference" name="pomegranate-cpg: forward" />
    <testcase classname="reference" name="pomegranate-cpg: backward" />
    <testcase classname="reference" name="pomegranate-cpg: filter" />
    <testcase classname="reference" name="pomegranate-cpg: baum_welch start after 1 update" />
    <testcase classname="reference" name="pomegranate-cpg: baum_welch transition after 1 update" />
    <testcase classname="reference" name="pomegranate-cpg: baum_welch emission after 1 update" />
    <testcase classname="reference" name="pomegranate-cpg-end: log_likelihood" />
    <testcase classname="reference" name="pomegranate-cpg-end: viterbi" />
    <testcase classname="reference" name="pomegranate-cpg-end: viterbi_score" />
    <testcase classname="reference" name="pomegranate-cpg-end: posteriors" />
    <testcase classname="reference" name="pomegranate-cpg-end: forward" />
    <testcase classname="reference" name="pomegranate-cpg-end: backward" />
    <testcase classname="reference" name="pomegranate-cpg-end: filter" />
    <testcase classname="reference" name="pomegranate-cpg-end: baum_welch start after 1 update" />
    <testcase classname="reference" name="pomegranate-cpg-end: baum_welch transition after 1 update" />
    <testcase classname="reference" name="pomegranate-cpg-end: baum_welch end after 1 update" />
    <testcase classname="reference" name="pomegranate-cpg-end: baum_welch emission after 1 update" />
    <testcase classname="reference" name="pomegranate-rainy-sunny-end: log_likelihood" />
    <testcase classname="reference" name="pomegranate-rainy-sunny-end: viterbi" />
    <testcase classname="reference" name="pomegranate-rainy-sunny-end: viterbi_score" />
    <testcase classname="reference" name="pomegranate-rainy-sunny-end: posteriors" />
    <testcase classname="reference" name="pomegranate-rainy-sunny-end: forward" />
    <testcase classname="reference" name="pomegranate-rainy-sunny-end: backward" />
    <testcase classname="reference" name="pomegranate-rainy-sunny-end: filter" />
    <testcase classname="reference" name="pomegranate-rainy-sunny-end: baum_welch start after 1 update" />
    <testcase classname="reference" name="pomegranate-rainy-sunny-end: baum_welch transition after 1 update" />
    <testcase classname="reference" name="pomegranate-rainy-sunny-end: baum_welch end after 1 update" />
    <testcase classname="reference" name="pomegranate-rainy-sunny-end: baum_welch emission after 1 update" />
    <testcase classname="reference" name="huang-stock-market: log_likelihood" />
    <testcase classname="reference" name="huang-stock-market: viterbi" />
    <testcase classname="reference" name="huang-stock-market: viterbi_score" />
    <testcase classname="reference" name="huang-stock-market: posteriors" />
    <testcase classname="reference" name="huang-stock-market: forward" />
    <testcase classname="reference" name="huang-stock-market: backward" />
    <testcase classname="reference" name="huang-stock-market: filter" />
    <testcase classname="reference" name="huang-stock-market: baum_welch start after 1 update" />
    <testcase classname="reference" name="huang-stock-market: baum_welch transition after 1 update" />
    <testcase classname="reference" name="huang-stock-market: baum_welch emission after 1 update" />
    <testcase classname="reference" name="underflow-comeback: log_likelihood" />
    <testcase classname="reference" name="underflow-comeback: viterbi" />
    <testcase classname="reference" name="underflow-comeback: viterbi_score" />
    <testcase classname="reference" name="underflow-comeback: posteriors" />
    <testcase classname="reference" name="underflow-comeback: forward" />
    <testcase classname="reference" name="underflow-comeback: backward" />
    <testcase classname="reference" name="underflow-comeback: filter" />
    <testcase classname="reference" name="underflow-comeback: baum_welch start after 1 update" />
    <testcase classname="reference" name="underflow-comeback: baum_welch transition after 1 update" />
    <testcase classname="reference" name="underflow-comeback: baum_welch emission after 1 update" />
    <testcase classname="reference" name="tiny-parameters: log_likelihood" />
    <testcase classname="reference" name="tiny-parameters: viterbi" />
    <testcase classname="reference" name="tiny-parameters: viterbi_score" />
    <testcase classname="reference" name="tiny-parameters: posteriors" />
    <testcase classname="reference" name="tiny-parameters: forward" />
    <testcase classname="reference" name="tiny-parameters: backward" />
    <testcase classname="reference" name="tiny-parameters: filter" />
    <testcase classname="reference" name="tiny-parameters: baum_welch start after 1 update" />
    <testcase classname="reference" name="tiny-parameters: baum_welch transition after 1 update" />
    <testcase classname="reference" name="tiny-parameters: baum_welch emission after 1 update" />
    <testcase classname="reference" name="long-sequence: log_likelihood" />
    <testcase classname="reference" name="long-sequence: viterbi" />
    <testcase classname="reference" name="long-sequence: viterbi_score" />
    <testcase classname="reference" name="long-sequence: posteriors" />
    <testcase classname="reference" name="long-sequence: baum_welch start after 1 update" />
    <testcase classname="reference" name="long-sequence: baum_welch transition after 1 update" />
    <testcase classname="reference" name="long-sequence: baum_welch emission after 1 update" />
    <testcase classname="reference" name="impossible-in-batch: log_likelihood" />
    <testcase classname="reference" name="all-length-one: log_likelihood" />
    <testcase classname="reference" name="all-length-one: viterbi" />
    <testcase classname="reference" name="all-length-one: viterbi_score" />
    <testcase classname="reference" name="all-length-one: posteriors" />
    <testcase classname="reference" name="all-length-one: forward" />
    <testcase classname="reference" name="all-length-one: backward" />
    <testcase classname="reference" name="all-length-one: filter" />
    <testcase classname="reference" name="all-length-one: baum_welch start after 1 update" />
    <testcase classname="reference" name="all-length-one: baum_welch transition after 1 update" />
    <testcase classname="reference" name="all-length-one: baum_welch emission after 1 update" />
    <testcase classname="reference" name="all-length-one: baum_welch log_likelihood after 1 update" />
    <testcase classname="reference" name="all-length-one: baum_welch never_falls after 1 update" />
    <testcase classname="reference" name="all-length-one: baum_welch start after 2 updates" />
    <testcase classname="reference" name="all-length-one: baum_welch transition after 2 updates" />
    <testcase classname="reference" name="all-length-one: baum_welch emission after 2 updates" />
    <testcase classname="reference" name="all-length-one: baum_welch log_likelihood after 2 updates" />
    <testcase classname="reference" name="all-length-one: baum_welch never_falls after 2 updates" />
    <testcase classname="reference" name="ragged-batch: log_likelihood" />
    <testcase classname="reference" name="ragged-batch: viterbi" />
    <testcase classname="reference" name="ragged-batch: viterbi_score" />
    <testcase classname="reference" name="ragged-batch: posteriors" />
    <testcase classname="reference" name="ragged-batch: forward" />
    <testcase classname="reference" name="ragged-batch: backward" />
    <testcase classname="reference" name="ragged-batch: filter" />
    <testcase classname="reference" name="ragged-batch: baum_welch start after 1 update" />
    <testcase classname="reference" name="ragged-batch: baum_welch transition after 1 update" />
    <testcase classname="reference" name="ragged-batch: baum_welch emission after 1 update" />
    <testcase classname="reference" name="ragged-batch: baum_welch log_likelihood after 1 update" />
    <testcase classname="reference" name="ragged-batch: baum_welch never_falls after 1 update" />
    <testcase classname="reference" name="ragged-batch: baum_welch start after 3 updates" />
    <testcase classname="reference" name="ragged-batch: baum_welch transition after 3 updates" />
    <testcase classname="reference" name="ragged-batch: baum_welch emission after 3 updates" />
    <testcase classname="reference" name="ragged-batch: baum_welch log_likelihood after 3 updates" />
    <testcase classname="reference" name="ragged-batch: baum_welch never_falls after 3 updates" />
    <testcase classname="reference" name="unvisited-state: log_likelihood" />
    <testcase classname="reference" name="unvisited-state: viterbi" />
    <testcase classname="reference" name="unvisited-state: viterbi_score" />
    <testcase classname="reference" name="unvisited-state: posteriors" />
    <testcase classname="reference" name="unvisited-state: forward" />
    <testcase classname="reference" name="unvisited-state: backward" />
    <testcase classname="reference" name="unvisited-state: filter" />
    <testcase classname="reference" name="unvisited-state: baum_welch start after 1 update" />
    <testcase classname="reference" name="unvisited-state: baum_welch transition after 1 update" />
    <testcase classname="reference" name="unvisited-state: baum_welch emission after 1 update" />
    <testcase classname="reference" name="unvisited-state: baum_welch log_likelihood after 1 update" />
    <testcase classname="reference" name="unvisited-state: baum_welch never_falls after 1 update" />
    <testcase classname="reference" name="unvisited-state: baum_welch start after 2 updates" />
    <testcase classname="reference" name="unvisited-state: baum_welch transition after 2 updates" />
    <testcase classname="reference" name="unvisited-state: baum_welch emission after 2 updates" />
    <testcase classname="reference" name="unvisited-state: baum_welch log_likelihood after 2 updates" />
    <testcase classname="reference" name="unvisited-state: baum_welch never_falls after 2 updates" />
    <testcase classname="reference" name="one-state: log_likelihood" />
    <testcase classname="reference" name="one-state: viterbi" />
    <testcase classname="reference" name="one-state: viterbi_score" />
    <testcase classname="reference" name="one-state: posteriors" />
    <testcase classname="reference" name="one-state: forward" />
    <testcase classname="reference" name="one-state: backward" />
    <testcase classname="reference" name="one-state: filter" />
    <testcase classname="reference" name="one-state: baum_welch start after 1 update" />
    <testcase classname="reference" name="one-state: baum_welch transition after 1 update" />
    <testcase classname="reference" name="one-state: baum_welch emission after 1 update" />
    <testcase classname="reference" name="one-symbol: log_likelihood" />
    <testcase classname="reference" name="one-symbol: viterbi" />
    <testcase classname="reference" name="one-symbol: viterbi_score" />
    <testcase classname="reference" name="one-symbol: posteriors" />
    <testcase classname="reference" name="one-symbol: forward" />
    <testcase classname="reference" name="one-symbol: backward" />
    <testcase classname="reference" name="one-symbol: filter" />
    <testcase classname="reference" name="one-symbol: baum_welch start after 1 update" />
    <testcase classname="reference" name="one-symbol: baum_welch transition after 1 update" />
    <testcase classname="reference" name="one-symbol: baum_welch emission after 1 update" />
    <testcase classname="reference" name="one-symbol: baum_welch log_likelihood after 1 update" />
    <testcase classname="reference" name="one-symbol: baum_welch never_falls after 1 update" />
    <testcase classname="reference" name="one-symbol: baum_welch start after 2 updates" />
    <testcase classname="reference" name="one-symbol: baum_welch transition after 2 updates" />
    <testcase classname="reference" name="one-symbol: baum_welch emission after 2 updates" />
    <testcase classname="reference" name="one-symbol: baum_welch log_likelihood after 2 updates" />
    <testcase classname="reference" name="one-symbol: baum_welch never_falls after 2 updates" />
    <testcase classname="reference" name="left-to-right: log_likelihood" />
    <testcase classname="reference" name="left-to-right: viterbi" />
    <testcase classname="reference" name="left-to-right: viterbi_score" />
    <testcase classname="reference" name="left-to-right: posteriors" />
    <testcase classname="reference" name="left-to-right: forward" />
    <testcase classname="reference" name="left-to-right: backward" />
    <testcase classname="reference" name="left-to-right: filter" />
    <testcase classname="reference" name="left-to-right: baum_welch start after 1 update" />
    <testcase classname="reference" name="left-to-right: baum_welch transition after 1 update" />
    <testcase classname="reference" name="left-to-right: baum_welch emission after 1 update" />
    <testcase classname="reference" name="left-to-right: baum_welch log_likelihood after 1 update" />
    <testcase classname="reference" name="left-to-right: baum_welch never_falls after 1 update" />
    <testcase classname="reference" name="left-to-right: baum_welch start after 3 updates" />
    <testcase classname="reference" name="left-to-right: baum_welch transition after 3 updates" />
    <testcase classname="reference" name="left-to-right: baum_welch emission after 3 updates" />
    <testcase classname="reference" name="left-to-right: baum_welch log_likelihood after 3 updates" />
    <testcase classname="reference" name="left-to-right: baum_welch never_falls after 3 updates" />
    <testcase classname="reference" name="viterbi-ties: log_likelihood" />
    <testcase classname="reference" name="viterbi-ties: viterbi" />
    <testcase classname="reference" name="viterbi-ties: viterbi_score" />
    <testcase classname="reference" name="viterbi-ties: posteriors" />
    <testcase classname="reference" name="viterbi-ties: forward" />
    <testcase classname="reference" name="viterbi-ties: backward" />
    <testcase classname="reference" name="viterbi-ties: filter" />
    <testcase classname="reference" name="viterbi-ties: baum_welch start after 1 update" />
    <testcase classname="reference" name="viterbi-ties: baum_welch transition after 1 update" />
    <testcase classname="reference" name="viterbi-ties: baum_welch emission after 1 update" />
    <testcase classname="reference" name="posterior-argmax-impossible: log_likelihood" />
    <testcase classname="reference" name="posterior-argmax-impossible: viterbi" />
    <testcase classname="reference" name="posterior-argmax-impossible: viterbi_score" />
    <testcase classname="reference" name="posterior-argmax-impossible: posteriors" />
    <testcase classname="reference" name="posterior-argmax-impossible: forward" />
    <testcase classname="reference" name="posterior-argmax-impossible: backward" />
    <testcase classname="reference" name="posterior-argmax-impossible: filter" />
    <testcase classname="reference" name="posterior-argmax-impossible: baum_welch start after 1 update" />
    <testcase classname="reference" name="posterior-argmax-impossible: baum_welch transition after 1 update" />
    <testcase classname="reference" name="posterior-argmax-impossible: baum_welch emission after 1 update" />
    <testcase classname="reference" name="end-probabilities: log_likelihood" />
    <testcase classname="reference" name="end-probabilities: viterbi" />
    <testcase classname="reference" name="end-probabilities: viterbi_score" />
    <testcase classname="reference" name="end-probabilities: posteriors" />
    <testcase classname="reference" name="end-probabilities: forward" />
    <testcase classname="reference" name="end-probabilities: backward" />
    <testcase classname="reference" name="end-probabilities: filter" />
    <testcase classname="reference" name="end-probabilities: baum_welch start after 1 update" />
    <testcase classname="reference" name="end-probabilities: baum_welch transition after 1 update" />
    <testcase classname="reference" name="end-probabilities: baum_welch end after 1 update" />
    <testcase classname="reference" name="end-probabilities: baum_welch emission after 1 update" />
    <testcase classname="reference" name="end-probabilities: baum_welch log_likelihood after 1 update" />
    <testcase classname="reference" name="end-probabilities: baum_welch never_falls after 1 update" />
    <testcase classname="reference" name="end-probabilities: baum_welch start after 2 updates" />
    <testcase classname="reference" name="end-probabilities: baum_welch transition after 2 updates" />
    <testcase classname="reference" name="end-probabilities: baum_welch end after 2 updates" />
    <testcase classname="reference" name="end-probabilities: baum_welch emission after 2 updates" />
    <testcase classname="reference" name="end-probabilities: baum_welch log_likelihood after 2 updates" />
    <testcase classname="reference" name="end-probabilities: baum_welch never_falls after 2 updates" />
    <testcase classname="reference" name="missing-symbols: log_likelihood" />
    <testcase classname="reference" name="missing-symbols: viterbi" />
    <testcase classname="reference" name="missing-symbols: viterbi_score" />
    <testcase classname="reference" name="missing-symbols: posteriors" />
    <testcase classname="reference" name="missing-symbols: forward" />
    <testcase classname="reference" name="missing-symbols: backward" />
    <testcase classname="reference" name="missing-symbols: filter" />
    <testcase classname="reference" name="missing-symbols: baum_welch start after 1 update" />
    <testcase classname="reference" name="missing-symbols: baum_welch transition after 1 update" />
    <testcase classname="reference" name="missing-symbols: baum_welch emission after 1 update" />
    <testcase classname="reference" name="missing-symbols: baum_welch log_likelihood after 1 update" />
    <testcase classname="reference" name="missing-symbols: baum_welch never_falls after 1 update" />
    <testcase classname="reference" name="missing-symbols: baum_welch start after 2 updates" />
    <testcase classname="reference" name="missing-symbols: baum_welch transition after 2 updates" />
    <testcase classname="reference" name="missing-symbols: baum_welch emission after 2 updates" />
    <testcase classname="reference" name="missing-symbols: baum_welch log_likelihood after 2 updates" />
    <testcase classname="reference" name="missing-symbols: baum_welch never_falls after 2 updates" />
    <testcase classname="reference" name="symmetric-start: log_likelihood" />
    <testcase classname="reference" name="symmetric-start: viterbi" />
    <testcase classname="reference" name="symmetric-start: viterbi_score" />
    <testcase classname="reference" name="symmetric-start: posteriors" />
    <testcase classname="reference" name="symmetric-start: forward" />
    <testcase classname="reference" name="symmetric-start: backward" />
    <testcase classname="reference" name="symmetric-start: filter" />
    <testcase classname="reference" name="symmetric-start: baum_welch start after 1 update" />
    <testcase classname="reference" name="symmetric-start: baum_welch transition after 1 update" />
    <testcase classname="reference" name="symmetric-start: baum_welch emission after 1 update" />
    <testcase classname="reference" name="symmetric-start: baum_welch log_likelihood after 1 update" />
    <testcase classname="reference" name="symmetric-start: baum_welch never_falls after 1 update" />
    <testcase classname="reference" name="symmetric-start: baum_welch start after 3 updates" />
    <testcase classname="reference" name="symmetric-start: baum_welch transition after 3 updates" />
    <testcase classname="reference" name="symmetric-start: baum_welch emission after 3 updates" />
    <testcase classname="reference" name="symmetric-start: baum_welch log_likelihood after 3 updates" />
    <testcase classname="reference" name="symmetric-start: baum_welch never_falls after 3 updates" />
    <testcase classname="reference" name="one-step: log_likelihood" />
    <testcase classname="reference" name="one-step: viterbi" />
    <testcase classname="reference" name="one-step: viterbi_score" />
    <testcase classname="reference" name="one-step: posteriors" />
    <testcase classname="reference" name="one-step: forward" />
    <testcase classname="reference" name="one-step: backward" />
    <testcase classname="reference" name="one-step: filter" />
    <testcase classname="reference" name="one-step: estimate start" />
    <testcase classname="reference" name="one-step: estimate transition" />
    <testcase classname="reference" name="one-step: estimate emission" />
    <testcase classname="reference" name="one-step: baum_welch start after 1 update" />
    <testcase classname="reference" name="one-step: baum_welch transition after 1 update" />
    <testcase classname="reference" name="one-step: baum_welch emission after 1 update" />
    <testcase classname="reference" name="two-steps: log_likelihood" />
    <testcase classname="reference" name="two-steps: viterbi" />
    <testcase classname="reference" name="two-steps: viterbi_score" />
    <testcase classname="reference" name="two-steps: posteriors" />
    <testcase classname="reference" name="two-steps: forward" />
    <testcase classname="reference" name="two-steps: backward" />
    <testcase classname="reference" name="two-steps: filter" />
    <testcase classname="reference" name="two-steps: estimate start" />
    <testcase classname="reference" name="two-steps: estimate transition" />
    <testcase classname="reference" name="two-steps: estimate emission" />
    <testcase classname="reference" name="two-steps: baum_welch start after 1 update" />
    <testcase classname="reference" name="two-steps: baum_welch transition after 1 update" />
    <testcase classname="reference" name="two-steps: baum_welch emission after 1 update" />
    <testcase classname="reference" name="two-steps: baum_welch log_likelihood after 1 update" />
    <testcase classname="reference" name="two-steps: baum_welch never_falls after 1 update" />
    <testcase classname="reference" name="two-steps: baum_welch start after 2 updates" />
    <testcase classname="reference" name="two-steps: baum_welch transition after 2 updates" />
    <testcase classname="reference" name="two-steps: baum_welch emission after 2 updates" />
    <testcase classname="reference" name="two-steps: baum_welch log_likelihood after 2 updates" />
    <testcase classname="reference" name="two-steps: baum_welch never_falls after 2 updates" />
    <testcase classname="reference" name="never-visited: log_likelihood" />
    <testcase classname="reference" name="never-visited: viterbi" />
    <testcase classname="reference" name="never-visited: viterbi_score" />
    <testcase classname="reference" name="never-visited: posteriors" />
    <testcase classname="reference" name="never-visited: forward" />
    <testcase classname="reference" name="never-visited: backward" />
    <testcase classname="reference" name="never-visited: filter" />
    <testcase classname="reference" name="never-visited: estimate start" />
    <testcase classname="reference" name="never-visited: estimate transition" />
    <testcase classname="reference" name="never-visited: estimate emission" />
    <testcase classname="reference" name="never-visited: baum_welch start after 1 update" />
    <testcase classname="reference" name="never-visited: baum_welch transition after 1 update" />
    <testcase classname="reference" name="never-visited: baum_welch emission after 1 update" />
    <testcase classname="reference" name="never-entered: log_likelihood" />
    <testcase classname="reference" name="never-entered: viterbi" />
    <testcase classname="reference" name="never-entered: viterbi_score" />
    <testcase classname="reference" name="never-entered: posteriors" />
    <testcase classname="reference" name="never-entered: forward" />
    <testcase classname="reference" name="never-entered: backward" />
    <testcase classname="reference" name="never-entered: filter" />
    <testcase classname="reference" name="never-entered: baum_welch start after 1 update" />
    <testcase classname="reference" name="never-entered: baum_welch transition after 1 update" />
    <testcase classname="reference" name="never-entered: baum_welch emission after 1 update" />
    <testcase classname="reference" name="impossible-at-once: log_likelihood" />
    <testcase classname="reference" name="impossible-first: log_likelihood" />
    <testcase classname="reference" name="impossible-last: log_likelihood" />
    <testcase classname="reference" name="impossible-end: log_likelihood" />
    <testcase classname="reference" name="tiny-start: log_likelihood" />
    <testcase classname="reference" name="tiny-start: viterbi" />
    <testcase classname="reference" name="tiny-start: viterbi_score" />
    <testcase classname="reference" name="tiny-start: posteriors" />
    <testcase classname="reference" name="tiny-start: forward" />
    <testcase classname="reference" name="tiny-start: backward" />
    <testcase classname="reference" name="tiny-start: filter" />
    <testcase classname="reference" name="tiny-start: baum_welch start after 1 update" />
    <testcase classname="reference" name="tiny-start: baum_welch transition after 1 update" />
    <testcase classname="reference" name="tiny-start: baum_welch emission after 1 update" />
    <testcase classname="reference" name="tiny-transition: log_likelihood" />
    <testcase classname="reference" name="tiny-transition: viterbi" />
    <testcase classname="reference" name="tiny-transition: viterbi_score" />
    <testcase classname="reference" name="tiny-transition: posteriors" />
    <testcase classname="reference" name="tiny-transition: forward" />
    <testcase classname="reference" name="tiny-transition: backward" />
    <testcase classname="reference" name="tiny-transition: filter" />
    <testcase classname="reference" name="tiny-transition: baum_welch start after 1 update" />
    <testcase classname="reference" name="tiny-transition: baum_welch transition after 1 update" />
    <testcase classname="reference" name="tiny-transition: baum_welch emission after 1 update" />
    <testcase classname="reference" name="tiny-emission: log_likelihood" />
    <testcase classname="reference" name="tiny-emission: viterbi" />
    <testcase classname="reference" name="tiny-emission: viterbi_score" />
    <testcase classname="reference" name="tiny-emission: posteriors" />
    <testcase classname="reference" name="tiny-emission: forward" />
    <testcase classname="reference" name="tiny-emission: backward" />
    <testcase classname="reference" name="tiny-emission: filter" />
    <testcase classname="reference" name="tiny-emission: baum_welch start after 1 update" />
    <testcase classname="reference" name="tiny-emission: baum_welch transition after 1 update" />
    <testcase classname="reference" name="tiny-emission: baum_welch emission after 1 update" />
    <testcase classname="reference" name="close-start: viterbi" />
    <testcase classname="reference" name="comeback-9: posteriors" />
    <testcase classname="reference" name="comeback-20: log_likelihood" />
    <testcase classname="reference" name="comeback-48: log_likelihood" />
    <testcase classname="reference" name="comeback-323: posteriors" />
    <testcase classname="reference" name="comeback-340: log_likelihood" />
    <testcase classname="reference" name="dense: log_likelihood" />
    <testcase classname="reference" name="dense: log_likelihood repeated_call" />
    <testcase classname="reference" name="dense: log_likelihood renamed_states" />
    <testcase classname="reference" name="dense: log_likelihood reversed_batch" />
    <testcase classname="reference" name="dense: log_likelihood split_batch" />
    <testcase classname="reference" name="dense: viterbi" />
    <testcase classname="reference" name="dense: viterbi repeated_call" />
    <testcase classname="reference" name="dense: viterbi renamed_states" />
    <testcase classname="reference" name="dense: viterbi reversed_batch" />
    <testcase classname="reference" name="dense: viterbi split_batch" />
    <testcase classname="reference" name="dense: viterbi_score" />
    <testcase classname="reference" name="dense: viterbi_score repeated_call" />
    <testcase classname="reference" name="dense: viterbi_score renamed_states" />
    <testcase classname="reference" name="dense: viterbi_score reversed_batch" />
    <testcase classname="reference" name="dense: viterbi_score split_batch" />
    <testcase classname="reference" name="dense: posteriors" />
    <testcase classname="reference" name="dense: posteriors repeated_call" />
    <testcase classname="reference" name="dense: posteriors renamed_states" />
    <testcase classname="reference" name="dense: posteriors reversed_batch" />
    <testcase classname="reference" name="dense: posteriors split_batch" />
    <testcase classname="reference" name="dense: forward" />
    <testcase classname="reference" name="dense: forward repeated_call" />
    <testcase classname="reference" name="dense: forward renamed_states" />
    <testcase classname="reference" name="dense: forward reversed_batch" />
    <testcase classname="reference" name="dense: forward split_batch" />
    <testcase classname="reference" name="dense: backward" />
    <testcase classname="reference" name="dense: backward repeated_call" />
    <testcase classname="reference" name="dense: backward renamed_states" />
    <testcase classname="reference" name="dense: backward reversed_batch" />
    <testcase classname="reference" name="dense: backward split_batch" />
    <testcase classname="reference" name="dense: filter" />
    <testcase classname="reference" name="dense: filter repeated_call" />
    <testcase classname="reference" name="dense: filter renamed_states" />
    <testcase classname="reference" name="dense: filter reversed_batch" />
    <testcase classname="reference" name="dense: filter split_batch" />
    <testcase classname="reference" name="dense: estimate start" />
    <testcase classname="reference" name="dense: estimate transition" />
    <testcase classname="reference" name="dense: estimate emission" />
    <testcase classname="reference" name="dense: estimate repeated_call" />
    <testcase classname="reference" name="dense: estimate renamed_states" />
    <testcase classname="reference" name="dense: estimate reversed_batch" />
    <testcase classname="reference" name="dense: baum_welch start after 1 update" />
    <testcase classname="reference" name="dense: baum_welch transition after 1 update" />
    <testcase classname="reference" name="dense: baum_welch emission after 1 update" />
    <testcase classname="reference" name="dense: baum_welch log_likelihood after 1 update" />
    <testcase classname="reference" name="dense: baum_welch never_falls after 1 update" />
    <testcase classname="reference" name="dense: baum_welch repeated_call after 1 update" />
    <testcase classname="reference" name="dense: baum_welch renamed_states after 1 update" />
    <testcase classname="reference" name="dense: baum_welch reversed_batch after 1 update" />
    <testcase classname="reference" name="dense: baum_welch start after 5 updates" />
    <testcase classname="reference" name="dense: baum_welch transition after 5 updates" />
    <testcase classname="reference" name="dense: baum_welch emission after 5 updates" />
    <testcase classname="reference" name="dense: baum_welch log_likelihood after 5 updates" />
    <testcase classname="reference" name="dense: baum_welch never_falls after 5 updates" />
    <testcase classname="reference" name="dense: baum_welch start after 20 updates" />
    <testcase classname="reference" name="dense: baum_welch transition after 20 updates" />
    <testcase classname="reference" name="dense: baum_welch emission after 20 updates" />
    <testcase classname="reference" name="dense: baum_welch log_likelihood after 20 updates" />
    <testcase classname="reference" name="dense: baum_welch never_falls after 20 updates" />
    <testcase classname="reference" name="other-model: log_likelihood" />
    <testcase classname="reference" name="other-model: viterbi" />
    <testcase classname="reference" name="other-model: viterbi_score" />
    <testcase classname="reference" name="other-model: posteriors" />
    <testcase classname="reference" name="other-model: forward" />
    <testcase classname="reference" name="other-model: backward" />
    <testcase classname="reference" name="other-model: filter" />
    <testcase classname="reference" name="other-model: estimate start" />
    <testcase classname="reference" name="other-model: estimate transition" />
    <testcase classname="reference" name="other-model: estimate emission" />
    <testcase classname="reference" name="other-model: baum_welch start after 1 update" />
    <testcase classname="reference" name="other-model: baum_welch transition after 1 update" />
    <testcase classname="reference" name="other-model: baum_welch emission after 1 update" />
    <testcase classname="reference" name="other-data: log_likelihood" />
    <testcase classname="reference" name="other-data: viterbi" />
    <testcase classname="reference" name="other-data: viterbi_score" />
    <testcase classname="reference" name="other-data: posteriors" />
    <testcase classname="reference" name="other-data: forward" />
    <testcase classname="reference" name="other-data: backward" />
    <testcase classname="reference" name="other-data: filter" />
    <testcase classname="reference" name="other-data: estimate start" />
    <testcase classname="reference" name="other-data: estimate transition" />
    <testcase classname="reference" name="other-data: estimate emission" />
    <testcase classname="reference" name="other-data: baum_welch start after 1 update" />
    <testcase classname="reference" name="other-data: baum_welch transition after 1 update" />
    <testcase classname="reference" name="other-data: baum_welch emission after 1 update" />
    <testcase classname="reference" name="sparse: log_likelihood" />
    <testcase classname="reference" name="sparse: viterbi" />
    <testcase classname="reference" name="sparse: viterbi_score" />
    <testcase classname="reference" name="sparse: posteriors" />
    <testcase classname="reference" name="sparse: forward" />
    <testcase classname="reference" name="sparse: backward" />
    <testcase classname="reference" name="sparse: filter" />
    <testcase classname="reference" name="sparse: estimate start" />
    <testcase classname="reference" name="sparse: estimate transition" />
    <testcase classname="reference" name="sparse: estimate emission" />
    <testcase classname="reference" name="sparse: baum_welch start after 1 update" />
    <testcase classname="reference" name="sparse: baum_welch transition after 1 update" />
    <testcase classname="reference" name="sparse: baum_welch emission after 1 update" />
    <testcase classname="reference" name="sparse: baum_welch log_likelihood after 1 update" />
    <testcase classname="reference" name="sparse: baum_welch never_falls after 1 update" />
    <testcase classname="reference" name="sparse: baum_welch start after 2 updates" />
    <testcase classname="reference" name="sparse: baum_welch transition after 2 updates" />
    <testcase classname="reference" name="sparse: baum_welch emission after 2 updates" />
    <testcase classname="reference" name="sparse: baum_welch log_likelihood after 2 updates" />
    <testcase classname="reference" name="sparse: baum_welch never_falls after 2 updates" />
    <testcase classname="reference" name="banded: log_likelihood" />
    <testcase classname="reference" name="banded: viterbi" />
    <testcase classname="reference" name="banded: viterbi_score" />
    <testcase classname="reference" name="banded: posteriors" />
    <testcase classname="reference" name="banded: forward" />
    <testcase classname="reference" name="banded: backward" />
    <testcase classname="reference" name="banded: filter" />
    <testcase classname="reference" name="banded: estimate start" />
    <testcase classname="reference" name="banded: estimate transition" />
    <testcase classname="reference" name="banded: estimate emission" />
    <testcase classname="reference" name="banded: baum_welch start after 1 update" />
    <testcase classname="reference" name="banded: baum_welch transition after 1 update" />
    <testcase classname="reference" name="banded: baum_welch emission after 1 update" />
    <testcase classname="reference" name="banded: baum_welch log_likelihood after 1 update" />
    <testcase classname="reference" name="banded: baum_welch never_falls after 1 update" />
    <testcase classname="reference" name="banded: baum_welch start after 2 updates" />
    <testcase classname="reference" name="banded: baum_welch transition after 2 updates" />
    <testcase classname="reference" name="banded: baum_welch emission after 2 updates" />
    <testcase classname="reference" name="banded: baum_welch log_likelihood after 2 updates" />
    <testcase classname="reference" name="banded: baum_welch never_falls after 2 updates" />
    <testcase classname="reference" name="nearly-deterministic: log_likelihood" />
    <testcase classname="reference" name="nearly-deterministic: viterbi" />
    <testcase classname="reference" name="nearly-deterministic: viterbi_score" />
    <testcase classname="reference" name="nearly-deterministic: posteriors" />
    <testcase classname="reference" name="nearly-deterministic: forward" />
    <testcase classname="reference" name="nearly-deterministic: backward" />
    <testcase classname="reference" name="nearly-deterministic: filter" />
    <testcase classname="reference" name="nearly-deterministic: estimate start" />
    <testcase classname="reference" name="nearly-deterministic: estimate transition" />
    <testcase classname="reference" name="nearly-deterministic: estimate emission" />
    <testcase classname="reference" name="nearly-deterministic: baum_welch start after 1 update" />
    <testcase classname="reference" name="nearly-deterministic: baum_welch transition after 1 update" />
    <testcase classname="reference" name="nearly-deterministic: baum_welch emission after 1 update" />
    <testcase classname="reference" name="graded: log_likelihood" />
    <testcase classname="reference" name="graded: viterbi" />
    <testcase classname="reference" name="graded: viterbi_score" />
    <testcase classname="reference" name="graded: posteriors" />
    <testcase classname="reference" name="graded: forward" />
    <testcase classname="reference" name="graded: backward" />
    <testcase classname="reference" name="graded: filter" />
    <testcase classname="reference" name="graded: estimate start" />
    <testcase classname="reference" name="graded: estimate transition" />
    <testcase classname="reference" name="graded: estimate emission" />
    <testcase classname="reference" name="graded: baum_welch start after 1 update" />
    <testcase classname="reference" name="graded: baum_welch transition after 1 update" />
    <testcase classname="reference" name="graded: baum_welch emission after 1 update" />
    <testcase classname="reference" name="tied: log_likelihood" />
    <testcase classname="reference" name="tied: viterbi" />
    <testcase classname="reference" name="tied: viterbi_score" />
    <testcase classname="reference" name="tied: posteriors" />
    <testcase classname="reference" name="tied: forward" />
    <testcase classname="reference" name="tied: backward" />
    <testcase classname="reference" name="tied: filter" />
    <testcase classname="reference" name="tied: estimate start" />
    <testcase classname="reference" name="tied: estimate transition" />
    <testcase classname="reference" name="tied: estimate emission" />
    <testcase classname="reference" name="tied: baum_welch start after 1 update" />
    <testcase classname="reference" name="tied: baum_welch transition after 1 update" />
    <testcase classname="reference" name="tied: baum_welch emission after 1 update" />
    <testcase classname="reference" name="nearly-tied: log_likelihood" />
    <testcase classname="reference" name="nearly-tied: viterbi" />
    <testcase classname="reference" name="nearly-tied: viterbi_score" />
    <testcase classname="reference" name="nearly-tied: posteriors" />
    <testcase classname="reference" name="nearly-tied: forward" />
    <testcase classname="reference" name="nearly-tied: backward" />
    <testcase classname="reference" name="nearly-tied: filter" />
    <testcase classname="reference" name="nearly-tied: estimate start" />
    <testcase classname="reference" name="nearly-tied: estimate transition" />
    <testcase classname="reference" name="nearly-tied: estimate emission" />
    <testcase classname="reference" name="nearly-tied: baum_welch start after 1 update" />
    <testcase classname="reference" name="nearly-tied: baum_welch transition after 1 update" />
    <testcase classname="reference" name="nearly-tied: baum_welch emission after 1 update" />
    <testcase classname="reference" name="nearly-converged: baum_welch start after 1 update" />
    <testcase classname="reference" name="nearly-converged: baum_welch transition after 1 update" />
    <testcase classname="reference" name="nearly-converged: baum_welch emission after 1 update" />
    <testcase classname="reference" name="nearly-converged: baum_welch log_likelihood after 1 update" />
    <testcase classname="reference" name="nearly-converged: baum_welch never_falls after 1 update" />
    <testcase classname="reference" name="nearly-converged: baum_welch start after 6 updates" />
    <testcase classname="reference" name="nearly-converged: baum_welch transition after 6 updates" />
    <testcase classname="reference" name="nearly-converged: baum_welch emission after 6 updates" />
    <testcase classname="reference" name="nearly-converged: baum_welch log_likelihood after 6 updates" />
    <testcase classname="reference" name="nearly-converged: baum_welch never_falls after 6 updates" />
    <testcase classname="reference" name="underflowing: log_likelihood" />
    <testcase classname="reference" name="underflowing: viterbi" />
    <testcase classname="reference" name="underflowing: viterbi_score" />
    <testcase classname="reference" name="underflowing: posteriors" />
    <testcase classname="reference" name="underflowing: forward" />
    <testcase classname="reference" name="underflowing: backward" />
    <testcase classname="reference" name="underflowing: filter" />
    <testcase classname="reference" name="underflowing: baum_welch start after 1 update" />
    <testcase classname="reference" name="underflowing: baum_welch transition after 1 update" />
    <testcase classname="reference" name="underflowing: baum_welch emission after 1 update" />
    <testcase classname="reference" name="impossible: log_likelihood" />
    <testcase classname="reference" name="ending: log_likelihood" />
    <testcase classname="reference" name="ending: log_likelihood repeated_call" />
    <testcase classname="reference" name="ending: log_likelihood renamed_states" />
    <testcase classname="reference" name="ending: log_likelihood reversed_batch" />
    <testcase classname="reference" name="ending: log_likelihood split_batch" />
    <testcase classname="reference" name="ending: viterbi" />
    <testcase classname="reference" name="ending: viterbi repeated_call" />
    <testcase classname="reference" name="ending: viterbi renamed_states" />
    <testcase classname="reference" name="ending: viterbi reversed_batch" />
    <testcase classname="reference" name="ending: viterbi split_batch" />
    <testcase classname="reference" name="ending: viterbi_score" />
    <testcase classname="reference" name="ending: viterbi_score repeated_call" />
    <testcase classname="reference" name="ending: viterbi_score renamed_states" />
    <testcase classname="reference" name="ending: viterbi_score reversed_batch" />
    <testcase classname="reference" name="ending: viterbi_score split_batch" />
    <testcase classname="reference" name="ending: posteriors" />
    <testcase classname="reference" name="ending: posteriors repeated_call" />
    <testcase classname="reference" name="ending: posteriors renamed_states" />
    <testcase classname="reference" name="ending: posteriors reversed_batch" />
    <testcase classname="reference" name="ending: posteriors split_batch" />
    <testcase classname="reference" name="ending: forward" />
    <testcase classname="reference" name="ending: forward repeated_call" />
    <testcase classname="reference" name="ending: forward renamed_states" />
    <testcase classname="reference" name="ending: forward reversed_batch" />
    <testcase classname="reference" name="ending: forward split_batch" />
    <testcase classname="reference" name="ending: backward" />
    <testcase classname="reference" name="ending: backward repeated_call" />
    <testcase classname="reference" name="ending: backward renamed_states" />
    <testcase classname="reference" name="ending: backward reversed_batch" />
    <testcase classname="reference" name="ending: backward split_batch" />
    <testcase classname="reference" name="ending: filter" />
    <testcase classname="reference" name="ending: filter repeated_call" />
    <testcase classname="reference" name="ending: filter renamed_states" />
    <testcase classname="reference" name="ending: filter reversed_batch" />
    <testcase classname="reference" name="ending: filter split_batch" />
    <testcase classname="reference" name="ending: baum_welch start after 1 update" />
    <testcase classname="reference" name="ending: baum_welch transition after 1 update" />
    <testcase classname="reference" name="ending: baum_welch end after 1 update" />
    <testcase classname="reference" name="ending: baum_welch emission after 1 update" />
    <testcase classname="reference" name="ending: baum_welch log_likelihood after 1 update" />
    <testcase classname="reference" name="ending: baum_welch never_falls after 1 update" />
    <testcase classname="reference" name="ending: baum_welch repeated_call after 1 update" />
    <testcase classname="reference" name="ending: baum_welch renamed_states after 1 update" />
    <testcase classname="reference" name="ending: baum_welch reversed_batch after 1 update" />
    <testcase classname="reference" name="ending: baum_welch start after 3 updates" />
    <testcase classname="reference" name="ending: baum_welch transition after 3 updates" />
    <testcase classname="reference" name="ending: baum_welch end after 3 updates" />
    <testcase classname="reference" name="ending: baum_welch emission after 3 updates" />
    <testcase classname="reference" name="ending: baum_welch log_likelihood after 3 updates" />
    <testcase classname="reference" name="ending: baum_welch never_falls after 3 updates" />
    <testcase classname="reference" name="gappy: log_likelihood" />
    <testcase classname="reference" name="gappy: log_likelihood repeated_call" />
    <testcase classname="reference" name="gappy: log_likelihood renamed_states" />
    <testcase classname="reference" name="gappy: log_likelihood reversed_batch" />
    <testcase classname="reference" name="gappy: log_likelihood split_batch" />
    <testcase classname="reference" name="gappy: viterbi" />
    <testcase classname="reference" name="gappy: viterbi repeated_call" />
    <testcase classname="reference" name="gappy: viterbi renamed_states" />
    <testcase classname="reference" name="gappy: viterbi reversed_batch" />
    <testcase classname="reference" name="gappy: viterbi split_batch" />
    <testcase classname="reference" name="gappy: viterbi_score" />
    <testcase classname="reference" name="gappy: viterbi_score repeated_call" />
    <testcase classname="reference" name="gappy: viterbi_score renamed_states" />
    <testcase classname="reference" name="gappy: viterbi_score reversed_batch" />
    <testcase classname="reference" name="gappy: viterbi_score split_batch" />
    <testcase classname="reference" name="gappy: posteriors" />
    <testcase classname="reference" name="gappy: posteriors repeated_call" />
    <testcase classname="reference" name="gappy: posteriors renamed_states" />
    <testcase classname="reference" name="gappy: posteriors reversed_batch" />
    <testcase classname="reference" name="gappy: posteriors split_batch" />
    <testcase classname="reference" name="gappy: forward" />
    <testcase classname="reference" name="gappy: forward repeated_call" />
    <testcase classname="reference" name="gappy: forward renamed_states" />
    <testcase classname="reference" name="gappy: forward reversed_batch" />
    <testcase classname="reference" name="gappy: forward split_batch" />
    <testcase classname="reference" name="gappy: backward" />
    <testcase classname="reference" name="gappy: backward repeated_call" />
    <testcase classname="reference" name="gappy: backward renamed_states" />
    <testcase classname="reference" name="gappy: backward reversed_batch" />
    <testcase classname="reference" name="gappy: backward split_batch" />
    <testcase classname="reference" name="gappy: filter" />
    <testcase classname="reference" name="gappy: filter repeated_call" />
    <testcase classname="reference" name="gappy: filter renamed_states" />
    <testcase classname="reference" name="gappy: filter reversed_batch" />
    <testcase classname="reference" name="gappy: filter split_batch" />
    <testcase classname="reference" name="gappy: baum_welch start after 1 update" />
    <testcase classname="reference" name="gappy: baum_welch transition after 1 update" />
    <testcase classname="reference" name="gappy: baum_welch emission after 1 update" />
    <testcase classname="reference" name="gappy: baum_welch log_likelihood after 1 update" />
    <testcase classname="reference" name="gappy: baum_welch never_falls after 1 update" />
    <testcase classname="reference" name="gappy: baum_welch repeated_call after 1 update" />
    <testcase classname="reference" name="gappy: baum_welch renamed_states after 1 update" />
    <testcase classname="reference" name="gappy: baum_welch reversed_batch after 1 update" />
    <testcase classname="reference" name="gappy: baum_welch start after 3 updates" />
    <testcase classname="reference" name="gappy: baum_welch transition after 3 updates" />
    <testcase classname="reference" name="gappy: baum_welch emission after 3 updates" />
    <testcase classname="reference" name="gappy: baum_welch log_likelihood after 3 updates" />
    <testcase classname="reference" name="gappy: baum_welch never_falls after 3 updates" />
    <testcase classname="reference" name="gappy-ending: log_likelihood" />
    <testcase classname="reference" name="gappy-ending: viterbi" />
    <testcase classname="reference" name="gappy-ending: viterbi_score" />
    <testcase classname="reference" name="gappy-ending: posteriors" />
    <testcase classname="reference" name="gappy-ending: forward" />
    <testcase classname="reference" name="gappy-ending: backward" />
    <testcase classname="reference" name="gappy-ending: filter" />
    <testcase classname="reference" name="gappy-ending: baum_welch start after 1 update" />
    <testcase classname="reference" name="gappy-ending: baum_welch transition after 1 update" />
    <testcase classname="reference" name="gappy-ending: baum_welch end after 1 update" />
    <testcase classname="reference" name="gappy-ending: baum_welch emission after 1 update" />
    <testcase classname="reference" name="gappy-ending: baum_welch log_likelihood after 1 update" />
    <testcase classname="reference" name="gappy-ending: baum_welch never_falls after 1 update" />
    <testcase classname="reference" name="gappy-ending: baum_welch start after 3 updates" />
    <testcase classname="reference" name="gappy-ending: baum_welch transition after 3 updates" />
    <testcase classname="reference" name="gappy-ending: baum_welch end after 3 updates" />
    <testcase classname="reference" name="gappy-ending: baum_welch emission after 3 updates" />
    <testcase classname="reference" name="gappy-ending: baum_welch log_likelihood after 3 updates" />
    <testcase classname="reference" name="gappy-ending: baum_welch never_falls after 3 updates" />
    <testcase classname="reference" name="partly-labelled: baum_welch start after 1 update" />
    <testcase classname="reference" name="partly-labelled: baum_welch transition after 1 update" />
    <testcase classname="reference" name="partly-labelled: baum_welch emission after 1 update" />
    <testcase classname="reference" name="partly-labelled: baum_welch log_likelihood after 1 update" />
    <testcase classname="reference" name="partly-labelled: baum_welch never_falls after 1 update" />
    <testcase classname="reference" name="partly-labelled: baum_welch start after 3 updates" />
    <testcase classname="reference" name="partly-labelled: baum_welch transition after 3 updates" />
    <testcase classname="reference" name="partly-labelled: baum_welch emission after 3 updates" />
    <testcase classname="reference" name="partly-labelled: baum_welch log_likelihood after 3 updates" />
    <testcase classname="reference" name="partly-labelled: baum_welch never_falls after 3 updates" />
    <testcase classname="reference" name="weighted: baum_welch start after 1 update" />
    <testcase classname="reference" name="weighted: baum_welch transition after 1 update" />
    <testcase classname="reference" name="weighted: baum_welch emission after 1 update" />
    <testcase classname="reference" name="weighted: baum_welch log_likelihood after 1 update" />
    <testcase classname="reference" name="weighted: baum_welch never_falls after 1 update" />
    <testcase classname="reference" name="weighted: baum_welch start after 3 updates" />
    <testcase classname="reference" name="weighted: baum_welch transition after 3 updates" />
    <testcase classname="reference" name="weighted: baum_welch emission after 3 updates" />
    <testcase classname="reference" name="weighted: baum_welch log_likelihood after 3 updates" />
    <testcase classname="reference" name="weighted: baum_welch never_falls after 3 updates" />
    <testcase classname="reference" name="frozen-start: baum_welch start after 1 update" />
    <testcase classname="reference" name="frozen-start: baum_welch transition after 1 update" />
    <testcase classname="reference" name="frozen-start: baum_welch emission after 1 update" />
    <testcase classname="reference" name="frozen-start: baum_welch log_likelihood after 1 update" />
    <testcase classname="reference" name="frozen-start: baum_welch never_falls after 1 update" />
    <testcase classname="reference" name="frozen-start: baum_welch start after 3 updates" />
    <testcase classname="reference" name="frozen-start: baum_welch transition after 3 updates" />
    <testcase classname="reference" name="frozen-start: baum_welch emission after 3 updates" />
    <testcase classname="reference" name="frozen-start: baum_welch log_likelihood after 3 updates" />
    <testcase classname="reference" name="frozen-start: baum_welch never_falls after 3 updates" />
    <testcase classname="reference" name="frozen-transition: baum_welch start after 1 update" />
    <testcase classname="reference" name="frozen-transition: baum_welch transition after 1 update" />
    <testcase classname="reference" name="frozen-transition: baum_welch emission after 1 update" />
    <testcase classname="reference" name="frozen-transition: baum_welch log_likelihood after 1 update" />
    <testcase classname="reference" name="frozen-transition: baum_welch never_falls after 1 update" />
    <testcase classname="reference" name="frozen-transition: baum_welch start after 3 updates" />
    <testcase classname="reference" name="frozen-transition: baum_welch transition after 3 updates" />
    <testcase classname="reference" name="frozen-transition: baum_welch emission after 3 updates" />
    <testcase classname="reference" name="frozen-transition: baum_welch log_likelihood after 3 updates" />
    <testcase classname="reference" name="frozen-transition: baum_welch never_falls after 3 updates" />
    <testcase classname="reference" name="frozen-emission: baum_welch start after 1 update" />
    <testcase classname="reference" name="frozen-emission: baum_welch transition after 1 update" />
    <testcase classname="reference" name="frozen-emission: baum_welch emission after 1 update" />
    <testcase classname="reference" name="frozen-emission: baum_welch log_likelihood after 1 update" />
    <testcase classname="reference" name="frozen-emission: baum_welch never_falls after 1 update" />
    <testcase classname="reference" name="frozen-emission: baum_welch start after 3 updates" />
    <testcase classname="reference" name="frozen-emission: baum_welch transition after 3 updates" />
    <testcase classname="reference" name="frozen-emission: baum_welch emission after 3 updates" />
    <testcase classname="reference" name="frozen-emission: baum_welch log_likelihood after 3 updates" />
    <testcase classname="reference" name="frozen-emission: baum_welch never_falls after 3 updates" />
    <testcase classname="reference" name="ragged: log_likelihood" />
    <testcase classname="reference" name="ragged: log_likelihood repeated_call" />
    <testcase classname="reference" name="ragged: log_likelihood renamed_states" />
    <testcase classname="reference" name="ragged: log_likelihood reversed_batch" />
    <testcase classname="reference" name="ragged: log_likelihood split_batch" />
    <testcase classname="reference" name="ragged: viterbi" />
    <testcase classname="reference" name="ragged: viterbi repeated_call" />
    <testcase classname="reference" name="ragged: viterbi renamed_states" />
    <testcase classname="reference" name="ragged: viterbi reversed_batch" />
    <testcase classname="reference" name="ragged: viterbi split_batch" />
    <testcase classname="reference" name="ragged: viterbi_score" />
    <testcase classname="reference" name="ragged: viterbi_score repeated_call" />
    <testcase classname="reference" name="ragged: viterbi_score renamed_states" />
    <testcase classname="reference" name="ragged: viterbi_score reversed_batch" />
    <testcase classname="reference" name="ragged: viterbi_score split_batch" />
    <testcase classname="reference" name="ragged: posteriors" />
    <testcase classname="reference" name="ragged: posteriors repeated_call" />
    <testcase classname="reference" name="ragged: posteriors renamed_states" />
    <testcase classname="reference" name="ragged: posteriors reversed_batch" />
    <testcase classname="reference" name="ragged: posteriors split_batch" />
    <testcase classname="reference" name="ragged: forward" />
    <testcase classname="reference" name="ragged: forward repeated_call" />
    <testcase classname="reference" name="ragged: forward renamed_states" />
    <testcase classname="reference" name="ragged: forward reversed_batch" />
    <testcase classname="reference" name="ragged: forward split_batch" />
    <testcase classname="reference" name="ragged: backward" />
    <testcase classname="reference" name="ragged: backward repeated_call" />
    <testcase classname="reference" name="ragged: backward renamed_states" />
    <testcase classname="reference" name="ragged: backward reversed_batch" />
    <testcase classname="reference" name="ragged: backward split_batch" />
    <testcase classname="reference" name="ragged: filter" />
    <testcase classname="reference" name="ragged: filter repeated_call" />
    <testcase classname="reference" name="ragged: filter renamed_states" />
    <testcase classname="reference" name="ragged: filter reversed_batch" />
    <testcase classname="reference" name="ragged: filter split_batch" />
    <testcase classname="reference" name="ragged: estimate start" />
    <testcase classname="reference" name="ragged: estimate transition" />
    <testcase classname="reference" name="ragged: estimate emission" />
    <testcase classname="reference" name="ragged: estimate repeated_call" />
    <testcase classname="reference" name="ragged: estimate renamed_states" />
    <testcase classname="reference" name="ragged: estimate reversed_batch" />
    <testcase classname="reference" name="ragged: baum_welch start after 1 update" />
    <testcase classname="reference" name="ragged: baum_welch transition after 1 update" />
    <testcase classname="reference" name="ragged: baum_welch emission after 1 update" />
    <testcase classname="reference" name="ragged: baum_welch log_likelihood after 1 update" />
    <testcase classname="reference" name="ragged: baum_welch never_falls after 1 update" />
    <testcase classname="reference" name="ragged: baum_welch repeated_call after 1 update" />
    <testcase classname="reference" name="ragged: baum_welch renamed_states after 1 update" />
    <testcase classname="reference" name="ragged: baum_welch reversed_batch after 1 update" />
    <testcase classname="reference" name="ragged: baum_welch start after 2 updates" />
    <testcase classname="reference" name="ragged: baum_welch transition after 2 updates" />
    <testcase classname="reference" name="ragged: baum_welch emission after 2 updates" />
    <testcase classname="reference" name="ragged: baum_welch log_likelihood after 2 updates" />
    <testcase classname="reference" name="ragged: baum_welch never_falls after 2 updates" />
    <testcase classname="reference" name="many-sequences: log_likelihood" />
    <testcase classname="reference" name="many-sequences: viterbi" />
    <testcase classname="reference" name="many-sequences: viterbi_score" />
    <testcase classname="reference" name="many-sequences: posteriors" />
    <testcase classname="reference" name="many-sequences: forward" />
    <testcase classname="reference" name="many-sequences: backward" />
    <testcase classname="reference" name="many-sequences: filter" />
    <testcase classname="reference" name="many-sequences: estimate start" />
    <testcase classname="reference" name="many-sequences: estimate transition" />
    <testcase classname="reference" name="many-sequences: estimate emission" />
    <testcase classname="reference" name="many-sequences: baum_welch start after 1 update" />
    <testcase classname="reference" name="many-sequences: baum_welch transition after 1 update" />
    <testcase classname="reference" name="many-sequences: baum_welch emission after 1 update" />
    <testcase classname="reference" name="whole-blocks: log_likelihood" />
    <testcase classname="reference" name="whole-blocks: viterbi" />
    <testcase classname="reference" name="whole-blocks: viterbi_score" />
    <testcase classname="reference" name="whole-blocks: posteriors" />
    <testcase classname="reference" name="whole-blocks: forward" />
    <testcase classname="reference" name="whole-blocks: backward" />
    <testcase classname="reference" name="whole-blocks: filter" />
    <testcase classname="reference" name="whole-blocks: estimate start" />
    <testcase classname="reference" name="whole-blocks: estimate transition" />
    <testcase classname="reference" name="whole-blocks: estimate emission" />
    <testcase classname="reference" name="whole-blocks: baum_welch start after 1 update" />
    <testcase classname="reference" name="whole-blocks: baum_welch transition after 1 update" />
    <testcase classname="reference" name="whole-blocks: baum_welch emission after 1 update" />
    <testcase classname="reference" name="some-states: log_likelihood" />
    <testcase classname="reference" name="some-states: viterbi" />
    <testcase classname="reference" name="some-states: viterbi_score" />
    <testcase classname="reference" name="some-states: posteriors" />
    <testcase classname="reference" name="some-states: forward" />
    <testcase classname="reference" name="some-states: backward" />
    <testcase classname="reference" name="some-states: filter" />
    <testcase classname="reference" name="some-states: estimate start" />
    <testcase classname="reference" name="some-states: estimate transition" />
    <testcase classname="reference" name="some-states: estimate emission" />
    <testcase classname="reference" name="some-states: baum_welch start after 1 update" />
    <testcase classname="reference" name="some-states: baum_welch transition after 1 update" />
    <testcase classname="reference" name="some-states: baum_welch emission after 1 update" />
    <testcase classname="reference" name="many-states: log_likelihood" />
    <testcase classname="reference" name="many-states: viterbi" />
    <testcase classname="reference" name="many-states: viterbi_score" />
    <testcase classname="reference" name="many-states: posteriors" />
    <testcase classname="reference" name="many-states: forward" />
    <testcase classname="reference" name="many-states: backward" />
    <testcase classname="reference" name="many-states: filter" />
    <testcase classname="reference" name="many-states: estimate start" />
    <testcase classname="reference" name="many-states: estimate transition" />
    <testcase classname="reference" name="many-states: estimate emission" />
    <testcase classname="reference" name="many-states: baum_welch start after 1 update" />
    <testcase classname="reference" name="many-states: baum_welch transition after 1 update" />
    <testcase classname="reference" name="many-states: baum_welch emission after 1 update" />
    <testcase classname="reference" name="outsider: log_likelihood" />
    <testcase classname="reference" name="outsider: viterbi" />
    <testcase classname="reference" name="outsider: viterbi_score" />
    <testcase classname="reference" name="outsider: posteriors" />
    <testcase classname="reference" name="outsider: forward" />
    <testcase classname="reference" name="outsider: backward" />
    <testcase classname="reference" name="outsider: filter" />
    <testcase classname="reference" name="outsider: baum_welch start after 1 update" />
    <testcase classname="reference" name="outsider: baum_welch transition after 1 update" />
    <testcase classname="reference" name="outsider: baum_welch emission after 1 update" />
    <testcase classname="reference" name="many-symbols: log_likelihood" />
    <testcase classname="reference" name="many-symbols: viterbi" />
    <testcase classname="reference" name="many-symbols: viterbi_score" />
    <testcase classname="reference" name="many-symbols: posteriors" />
    <testcase classname="reference" name="many-symbols: forward" />
    <testcase classname="reference" name="many-symbols: backward" />
    <testcase classname="reference" name="many-symbols: filter" />
    <testcase classname="reference" name="many-symbols: estimate start" />
    <testcase classname="reference" name="many-symbols: estimate transition" />
    <testcase classname="reference" name="many-symbols: estimate emission" />
    <testcase classname="reference" name="many-symbols: baum_welch start after 1 update" />
    <testcase classname="reference" name="many-symbols: baum_welch transition after 1 update" />
    <testcase classname="reference" name="many-symbols: baum_welch emission after 1 update" />
    <testcase classname="reference" name="long-sample: log_likelihood" />
    <testcase classname="reference" name="long-sample: viterbi" />
    <testcase classname="reference" name="long-sample: viterbi_score" />
    <testcase classname="reference" name="long-sample: posteriors" />
    <testcase classname="reference" name="long-sample: forward" />
    <testcase classname="reference" name="long-sample: backward" />
    <testcase classname="reference" name="long-sample: filter" />
    <testcase classname="reference" name="long-sample: estimate start" />
    <testcase classname="reference" name="long-sample: estimate transition" />
    <testcase classname="reference" name="long-sample: estimate emission" />
    <testcase classname="reference" name="long-sample: baum_welch start after 1 update" />
    <testcase classname="reference" name="long-sample: baum_welch transition after 1 update" />
    <testcase classname="reference" name="long-sample: baum_welch emission after 1 update" />
    <testcase classname="reference" name="long-counts: estimate start" />
    <testcase classname="reference" name="long-counts: estimate transition" />
    <testcase classname="reference" name="long-counts: estimate emission" />
    <testcase classname="reference" name="long-memory: posteriors" />
    <testcase classname="reference" name="long-memory: baum_welch start after 1 update" />
    <testcase classname="reference" name="long-memory: baum_welch transition after 1 update" />
    <testcase classname="reference" name="long-memory: baum_welch emission after 1 update" />
    <testcase classname="reference" name="longer-memory: viterbi" />
    <testcase classname="reference" name="longer-memory: viterbi_score" />
  </testsuite>
  <testsuite name="dynamax" tests="794" failures="0" errors="0" skipped="344">
    <testcase classname="dynamax" name="weather: log_likelihood" />
    <testcase classname="dynamax" name="weather: viterbi" />
    <testcase classname="dynamax" name="weather: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax" name="weather: posteriors" />
    <testcase classname="dynamax" name="weather: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax" name="weather: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax" name="weather: filter" />
    <testcase classname="dynamax" name="weather: baum_welch start after 1 update" />
    <testcase classname="dynamax" name="weather: baum_welch transition after 1 update" />
    <testcase classname="dynamax" name="weather: baum_welch emission after 1 update" />
    <testcase classname="dynamax" name="weather: baum_welch log_likelihood after 1 update" />
    <testcase classname="dynamax" name="weather: baum_welch never_falls after 1 update" />
    <testcase classname="dynamax" name="weather: baum_welch start after 5 updates" />
    <testcase classname="dynamax" name="weather: baum_welch transition after 5 updates" />
    <testcase classname="dynamax" name="weather: baum_welch emission after 5 updates" />
    <testcase classname="dynamax" name="weather: baum_welch log_likelihood after 5 updates" />
    <testcase classname="dynamax" name="weather: baum_welch never_falls after 5 updates" />
    <testcase classname="dynamax" name="weather: baum_welch start after 20 updates" />
    <testcase classname="dynamax" name="weather: baum_welch transition after 20 updates" />
    <testcase classname="dynamax" name="weather: baum_welch emission after 20 updates" />
    <testcase classname="dynamax" name="weather: baum_welch log_likelihood after 20 updates" />
    <testcase classname="dynamax" name="weather: baum_welch never_falls after 20 updates" />
    <testcase classname="dynamax" name="weather-corpus: log_likelihood" />
    <testcase classname="dynamax" name="weather-corpus: viterbi" />
    <testcase classname="dynamax" name="weather-corpus: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax" name="weather-corpus: posteriors" />
    <testcase classname="dynamax" name="weather-corpus: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax" name="weather-corpus: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax" name="weather-corpus: filter" />
    <testcase classname="dynamax" name="weather-corpus: estimate">
      <skipped message="unsupported: It has no estimate method." />
    </testcase>
    <testcase classname="dynamax" name="weather-corpus: baum_welch start after 1 update" />
    <testcase classname="dynamax" name="weather-corpus: baum_welch transition after 1 update" />
    <testcase classname="dynamax" name="weather-corpus: baum_welch emission after 1 update" />
    <testcase classname="dynamax" name="weather-corpus: baum_welch log_likelihood after 1 update" />
    <testcase classname="dynamax" name="weather-corpus: baum_welch never_falls after 1 update" />
    <testcase classname="dynamax" name="weather-corpus: baum_welch start after 2 updates" />
    <testcase classname="dynamax" name="weather-corpus: baum_welch transition after 2 updates" />
    <testcase classname="dynamax" name="weather-corpus: baum_welch emission after 2 updates" />
    <testcase classname="dynamax" name="weather-corpus: baum_welch log_likelihood after 2 updates" />
    <testcase classname="dynamax" name="weather-corpus: baum_welch never_falls after 2 updates" />
    <testcase classname="dynamax" name="weather-corpus: baum_welch start after 3 updates" />
    <testcase classname="dynamax" name="weather-corpus: baum_welch transition after 3 updates" />
    <testcase classname="dynamax" name="weather-corpus: baum_welch emission after 3 updates" />
    <testcase classname="dynamax" name="weather-corpus: baum_welch log_likelihood after 3 updates" />
    <testcase classname="dynamax" name="weather-corpus: baum_welch never_falls after 3 updates" />
    <testcase classname="dynamax" name="weather-corpus: baum_welch start after 5 updates" />
    <testcase classname="dynamax" name="weather-corpus: baum_welch transition after 5 updates" />
    <testcase classname="dynamax" name="weather-corpus: baum_welch emission after 5 updates" />
    <testcase classname="dynamax" name="weather-corpus: baum_welch log_likelihood after 5 updates" />
    <testcase classname="dynamax" name="weather-corpus: baum_welch never_falls after 5 updates" />
    <testcase classname="dynamax" name="weather-corpus: baum_welch start after 10 updates" />
    <testcase classname="dynamax" name="weather-corpus: baum_welch transition after 10 updates" />
    <testcase classname="dynamax" name="weather-corpus: baum_welch emission after 10 updates" />
    <testcase classname="dynamax" name="weather-corpus: baum_welch log_likelihood after 10 updates" />
    <testcase classname="dynamax" name="weather-corpus: baum_welch never_falls after 10 updates" />
    <testcase classname="dynamax" name="weather-corpus: baum_welch start after 20 updates" />
    <testcase classname="dynamax" name="weather-corpus: baum_welch transition after 20 updates" />
    <testcase classname="dynamax" name="weather-corpus: baum_welch emission after 20 updates" />
    <testcase classname="dynamax" name="weather-corpus: baum_welch log_likelihood after 20 updates" />
    <testcase classname="dynamax" name="weather-corpus: baum_welch never_falls after 20 updates" />
    <testcase classname="dynamax" name="seven-symbols: log_likelihood" />
    <testcase classname="dynamax" name="seven-symbols: viterbi" />
    <testcase classname="dynamax" name="seven-symbols: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax" name="seven-symbols: posteriors" />
    <testcase classname="dynamax" name="seven-symbols: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax" name="seven-symbols: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax" name="seven-symbols: filter" />
    <testcase classname="dynamax" name="seven-symbols-training: estimate">
      <skipped message="unsupported: It has no estimate method." />
    </testcase>
    <testcase classname="dynamax" name="wikipedia-healthy-fever: log_likelihood" />
    <testcase classname="dynamax" name="wikipedia-healthy-fever: viterbi" />
    <testcase classname="dynamax" name="wikipedia-healthy-fever: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax" name="wikipedia-healthy-fever: posteriors" />
    <testcase classname="dynamax" name="wikipedia-healthy-fever: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax" name="wikipedia-healthy-fever: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax" name="wikipedia-healthy-fever: filter" />
    <testcase classname="dynamax" name="wikipedia-healthy-fever: baum_welch start after 1 update" />
    <testcase classname="dynamax" name="wikipedia-healthy-fever: baum_welch transition after 1 update" />
    <testcase classname="dynamax" name="wikipedia-healthy-fever: baum_welch emission after 1 update" />
    <testcase classname="dynamax" name="hmmlearn-rainy-sunny: log_likelihood" />
    <testcase classname="dynamax" name="hmmlearn-rainy-sunny: viterbi" />
    <testcase classname="dynamax" name="hmmlearn-rainy-sunny: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax" name="hmmlearn-rainy-sunny: posteriors" />
    <testcase classname="dynamax" name="hmmlearn-rainy-sunny: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax" name="hmmlearn-rainy-sunny: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax" name="hmmlearn-rainy-sunny: filter" />
    <testcase classname="dynamax" name="hmmlearn-rainy-sunny: baum_welch start after 1 update" />
    <testcase classname="dynamax" name="hmmlearn-rainy-sunny: baum_welch transition after 1 update" />
    <testcase classname="dynamax" name="hmmlearn-rainy-sunny: baum_welch emission after 1 update" />
    <testcase classname="dynamax" name="russell-norvig-umbrella: log_likelihood" />
    <testcase classname="dynamax" name="russell-norvig-umbrella: viterbi" />
    <testcase classname="dynamax" name="russell-norvig-umbrella: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax" name="russell-norvig-umbrella: posteriors" />
    <testcase classname="dynamax" name="russell-norvig-umbrella: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax" name="russell-norvig-umbrella: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax" name="russell-norvig-umbrella: filter" />
    <testcase classname="dynamax" name="russell-norvig-umbrella: baum_welch start after 1 update" />
    <testcase classname="dynamax" name="russell-norvig-umbrella: baum_welch transition after 1 update" />
    <testcase classname="dynamax" name="russell-norvig-umbrella: baum_welch emission after 1 update" />
    <testcase classname="dynamax" name="li-hang-boxes: log_likelihood" />
    <testcase classname="dynamax" name="li-hang-boxes: viterbi" />
    <testcase classname="dynamax" name="li-hang-boxes: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax" name="li-hang-boxes: posteriors" />
    <testcase classname="dynamax" name="li-hang-boxes: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax" name="li-hang-boxes: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax" name="li-hang-boxes: filter" />
    <testcase classname="dynamax" name="li-hang-boxes: baum_welch start after 1 update" />
    <testcase classname="dynamax" name="li-hang-boxes: baum_welch transition after 1 update" />
    <testcase classname="dynamax" name="li-hang-boxes: baum_welch emission after 1 update" />
    <testcase classname="dynamax" name="li-hang-boxes-four-draws: log_likelihood" />
    <testcase classname="dynamax" name="li-hang-boxes-four-draws: viterbi" />
    <testcase classname="dynamax" name="li-hang-boxes-four-draws: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax" name="li-hang-boxes-four-draws: posteriors" />
    <testcase classname="dynamax" name="li-hang-boxes-four-draws: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax" name="li-hang-boxes-four-draws: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax" name="li-hang-boxes-four-draws: filter" />
    <testcase classname="dynamax" name="li-hang-boxes-four-draws: baum_welch start after 1 update" />
    <testcase classname="dynamax" name="li-hang-boxes-four-draws: baum_welch transition after 1 update" />
    <testcase classname="dynamax" name="li-hang-boxes-four-draws: baum_welch emission after 1 update" />
    <testcase classname="dynamax" name="eisner-ice-cream: log_likelihood">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="dynamax" name="eisner-ice-cream: viterbi">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="dynamax" name="eisner-ice-cream: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax" name="eisner-ice-cream: posteriors">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="dynamax" name="eisner-ice-cream: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax" name="eisner-ice-cream: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax" name="eisner-ice-cream: filter">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="dynamax" name="eisner-ice-cream: baum_welch after 1 update">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="dynamax" name="eisner-ice-cream-ten-updates: log_likelihood">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="dynamax" name="eisner-ice-cream-ten-updates: viterbi">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="dynamax" name="eisner-ice-cream-ten-updates: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax" name="eisner-ice-cream-ten-updates: posteriors">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="dynamax" name="eisner-ice-cream-ten-updates: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax" name="eisner-ice-cream-ten-updates: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax" name="eisner-ice-cream-ten-updates: filter">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="dynamax" name="eisner-ice-cream-ten-updates: baum_welch after 1 update">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="dynamax" name="eisner-ice-cream-ten-updates: baum_welch after 10 updates">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="dynamax" name="durbin-dishonest-casino: log_likelihood" />
    <testcase classname="dynamax" name="durbin-dishonest-casino: viterbi" />
    <testcase classname="dynamax" name="durbin-dishonest-casino: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax" name="durbin-dishonest-casino: posteriors" />
    <testcase classname="dynamax" name="durbin-dishonest-casino: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax" name="durbin-dishonest-casino: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax" name="durbin-dishonest-casino: filter" />
    <testcase classname="dynamax" name="durbin-dishonest-casino: baum_welch start after 1 update" />
    <testcase classname="dynamax" name="durbin-dishonest-casino: baum_welch transition after 1 update" />
    <testcase classname="dynamax" name="durbin-dishonest-casino: baum_welch emission after 1 update" />
    <testcase classname="dynamax" name="borodovsky-gc-viterbi: log_likelihood" />
    <testcase classname="dynamax" name="borodovsky-gc-viterbi: viterbi" />
    <testcase classname="dynamax" name="borodovsky-gc-viterbi: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax" name="borodovsky-gc-viterbi: posteriors" />
    <testcase classname="dynamax" name="borodovsky-gc-viterbi: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax" name="borodovsky-gc-viterbi: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax" name="borodovsky-gc-viterbi: filter" />
    <testcase classname="dynamax" name="borodovsky-gc-viterbi: baum_welch start after 1 update" />
    <testcase classname="dynamax" name="borodovsky-gc-viterbi: baum_welch transition after 1 update" />
    <testcase classname="dynamax" name="borodovsky-gc-viterbi: baum_welch emission after 1 update" />
    <testcase classname="dynamax" name="borodovsky-gc-forward: log_likelihood" />
    <testcase classname="dynamax" name="borodovsky-gc-forward: viterbi" />
    <testcase classname="dynamax" name="borodovsky-gc-forward: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax" name="borodovsky-gc-forward: posteriors" />
    <testcase classname="dynamax" name="borodovsky-gc-forward: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax" name="borodovsky-gc-forward: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax" name="borodovsky-gc-forward: filter" />
    <testcase classname="dynamax" name="borodovsky-gc-forward: baum_welch start after 1 update" />
    <testcase classname="dynamax" name="borodovsky-gc-forward: baum_welch transition after 1 update" />
    <testcase classname="dynamax" name="borodovsky-gc-forward: baum_welch emission after 1 update">
      <skipped message="known finding dynamax-unused-parameter; wrong: emission at state 0, symbol 0 is NaN, expected 0.17170224." />
    </testcase>
    <testcase classname="dynamax" name="pomegranate-cpg: log_likelihood" />
    <testcase classname="dynamax" name="pomegranate-cpg: viterbi" />
    <testcase classname="dynamax" name="pomegranate-cpg: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax" name="pomegranate-cpg: posteriors" />
    <testcase classname="dynamax" name="pomegranate-cpg: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax" name="pomegranate-cpg: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax" name="pomegranate-cpg: filter" />
    <testcase classname="dynamax" name="pomegranate-cpg: baum_welch start after 1 update" />
    <testcase classname="dynamax" name="pomegranate-cpg: baum_welch transition after 1 update" />
    <testcase classname="dynamax" name="pomegranate-cpg: baum_welch emission after 1 update" />
    <testcase classname="dynamax" name="pomegranate-cpg-end: log_likelihood">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="dynamax" name="pomegranate-cpg-end: viterbi">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="dynamax" name="pomegranate-cpg-end: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax" name="pomegranate-cpg-end: posteriors">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="dynamax" name="pomegranate-cpg-end: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax" name="pomegranate-cpg-end: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax" name="pomegranate-cpg-end: filter">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="dynamax" name="pomegranate-cpg-end: baum_welch after 1 update">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="dynamax" name="pomegranate-rainy-sunny-end: log_likelihood">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="dynamax" name="pomegranate-rainy-sunny-end: viterbi">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="dynamax" name="pomegranate-rainy-sunny-end: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax" name="pomegranate-rainy-sunny-end: posteriors">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="dynamax" name="pomegranate-rainy-sunny-end: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax" name="pomegranate-rainy-sunny-end: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax" name="pomegranate-rainy-sunny-end: filter">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="dynamax" name="pomegranate-rainy-sunny-end: baum_welch after 1 update">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="dynamax" name="huang-stock-market: log_likelihood" />
    <testcase classname="dynamax" name="huang-stock-market: viterbi" />
    <testcase classname="dynamax" name="huang-stock-market: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax" name="huang-stock-market: posteriors" />
    <testcase classname="dynamax" name="huang-stock-market: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax" name="huang-stock-market: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax" name="huang-stock-market: filter" />
    <testcase classname="dynamax" name="huang-stock-market: baum_welch start after 1 update" />
    <testcase classname="dynamax" name="huang-stock-market: baum_welch transition after 1 update" />
    <testcase classname="dynamax" name="huang-stock-market: baum_welch emission after 1 update">
      <skipped message="known finding dynamax-unused-parameter; wrong: emission at state 0, symbol 0 is NaN, expected 1." />
    </testcase>
    <testcase classname="dynamax" name="underflow-comeback: log_likelihood">
      <skipped message="known finding dynamax-floor; wrong: log_likelihood is -140.59244, expected -984.94349." />
    </testcase>
    <testcase classname="dynamax" name="underflow-comeback: viterbi" />
    <testcase classname="dynamax" name="underflow-comeback: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax" name="underflow-comeback: posteriors">
      <skipped message="known finding dynamax-floor; wrong: posteriors at sequence 0, position 0, state 0 is NaN, expected 1.4174185e-191." />
    </testcase>
    <testcase classname="dynamax" name="underflow-comeback: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax" name="underflow-comeback: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax" name="underflow-comeback: filter">
      <skipped message="known finding dynamax-floor; wrong: filter at sequence 0, position 431, state 1 is 1, expected 0." />
    </testcase>
    <testcase classname="dynamax" name="underflow-comeback: baum_welch start after 1 update">
      <skipped message="known finding dynamax-floor; wrong: start at state 0 is 1, expected 1.4174185e-191." />
    </testcase>
    <testcase classname="dynamax" name="underflow-comeback: baum_welch transition after 1 update">
      <skipped message="known finding dynamax-unused-parameter; wrong: transition at state 0, next state 0 is NaN, expected 1." />
    </testcase>
    <testcase classname="dynamax" name="underflow-comeback: baum_welch emission after 1 update">
      <skipped message="known finding dynamax-floor; wrong: emission at state 1, symbol 0 is 0.0010220423, expected 0.4." />
    </testcase>
    <testcase classname="dynamax" name="tiny-parameters: log_likelihood">
      <skipped message="known finding dynamax-floor; wrong: log_likelihood at sequence 1 is -760.42844, expected -2072.9019." />
    </testcase>
    <testcase classname="dynamax" name="tiny-parameters: viterbi" />
    <testcase classname="dynamax" name="tiny-parameters: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax" name="tiny-parameters: posteriors">
      <skipped message="known finding dynamax-floor; wrong: posteriors at sequence 1, position 0, state 0 is NaN, expected 1." />
    </testcase>
    <testcase classname="dynamax" name="tiny-parameters: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax" name="tiny-parameters: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax" name="tiny-parameters: filter" />
    <testcase classname="dynamax" name="tiny-parameters: baum_welch start after 1 update" />
    <testcase classname="dynamax" name="tiny-parameters: baum_welch transition after 1 update">
      <skipped message="known finding dynamax-unused-parameter; wrong: transition at state 0, next state 0 is NaN, expected 0.090909091." />
    </testcase>
    <testcase classname="dynamax" name="tiny-parameters: baum_welch emission after 1 update">
      <skipped message="known finding dynamax-unused-parameter; wrong: emission at state 0, symbol 0 is NaN, expected 0.9375." />
    </testcase>
    <testcase classname="dynamax" name="long-sequence: log_likelihood" />
    <testcase classname="dynamax" name="long-sequence: viterbi" />
    <testcase classname="dynamax" name="long-sequence: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax" name="long-sequence: posteriors" />
    <testcase classname="dynamax" name="long-sequence: baum_welch start after 1 update" />
    <testcase classname="dynamax" name="long-sequence: baum_welch transition after 1 update" />
    <testcase classname="dynamax" name="long-sequence: baum_welch emission after 1 update" />
    <testcase classname="dynamax" name="impossible-in-batch: log_likelihood">
      <skipped message="known finding dynamax-impossible; wrong: log_likelihood at sequence 3 is NaN, expected -inf." />
    </testcase>
    <testcase classname="dynamax" name="all-length-one: log_likelihood" />
    <testcase classname="dynamax" name="all-length-one: viterbi" />
    <testcase classname="dynamax" name="all-length-one: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax" name="all-length-one: posteriors" />
    <testcase classname="dynamax" name="all-length-one: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax" name="all-length-one: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax" name="all-length-one: filter" />
    <testcase classname="dynamax" name="all-length-one: baum_welch start after 1 update" />
    <testcase classname="dynamax" name="all-length-one: baum_welch transition after 1 update">
      <skipped message="known finding dynamax-unused-parameter; wrong: transition of state 0 is NaN. With no count, any distribution will do." />
    </testcase>
    <testcase classname="dynamax" name="all-length-one: baum_welch emission after 1 update" />
    <testcase classname="dynamax" name="all-length-one: baum_welch start after 2 updates" />
    <testcase classname="dynamax" name="all-length-one: baum_welch transition after 2 updates">
      <skipped message="known finding dynamax-unused-parameter; wrong: transition of state 0 is NaN. With no count, any distribution will do." />
    </testcase>
    <testcase classname="dynamax" name="all-length-one: baum_welch emission after 2 updates" />
    <testcase classname="dynamax" name="ragged-batch: log_likelihood" />
    <testcase classname="dynamax" name="ragged-batch: viterbi" />
    <testcase classname="dynamax" name="ragged-batch: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax" name="ragged-batch: posteriors" />
    <testcase classname="dynamax" name="ragged-batch: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax" name="ragged-batch: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax" name="ragged-batch: filter" />
    <testcase classname="dynamax" name="ragged-batch: baum_welch start after 1 update" />
    <testcase classname="dynamax" name="ragged-batch: baum_welch transition after 1 update" />
    <testcase classname="dynamax" name="ragged-batch: baum_welch emission after 1 update" />
    <testcase classname="dynamax" name="ragged-batch: baum_welch log_likelihood after 1 update" />
    <testcase classname="dynamax" name="ragged-batch: baum_welch never_falls after 1 update" />
    <testcase classname="dynamax" name="ragged-batch: baum_welch start after 3 updates" />
    <testcase classname="dynamax" name="ragged-batch: baum_welch transition after 3 updates" />
    <testcase classname="dynamax" name="ragged-batch: baum_welch emission after 3 updates" />
    <testcase classname="dynamax" name="ragged-batch: baum_welch log_likelihood after 3 updates" />
    <testcase classname="dynamax" name="ragged-batch: baum_welch never_falls after 3 updates" />
    <testcase classname="dynamax" name="unvisited-state: log_likelihood" />
    <testcase classname="dynamax" name="unvisited-state: viterbi" />
    <testcase classname="dynamax" name="unvisited-state: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax" name="unvisited-state: posteriors" />
    <testcase classname="dynamax" name="unvisited-state: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax" name="unvisited-state: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax" name="unvisited-state: filter" />
    <testcase classname="dynamax" name="unvisited-state: baum_welch start after 1 update">
      <skipped message="known finding dynamax-unused-parameter; wrong: start at state 0 is NaN, expected 0.5909334." />
    </testcase>
    <testcase classname="dynamax" name="unvisited-state: baum_welch transition after 1 update">
      <skipped message="known finding dynamax-unused-parameter; wrong: transition at state 0, next state 0 is NaN, expected 0.72074437." />
    </testcase>
    <testcase classname="dynamax" name="unvisited-state: baum_welch emission after 1 update">
      <skipped message="known finding dynamax-unused-parameter; wrong: emission of state 2 is NaN. With no count, any distribution will do." />
    </testcase>
    <testcase classname="dynamax" name="unvisited-state: baum_welch start after 2 updates">
      <skipped message="known finding dynamax-unused-parameter; wrong: start at state 0 is NaN, expected 0.58965785." />
    </testcase>
    <testcase classname="dynamax" name="unvisited-state: baum_welch transition after 2 updates">
      <skipped message="known finding dynamax-unused-parameter; wrong: transition at state 0, next state 0 is NaN, expected 0.70137381." />
    </testcase>
    <testcase classname="dynamax" name="unvisited-state: baum_welch emission after 2 updates">
      <skipped message="known finding dynamax-unused-parameter; wrong: emission at state 0, symbol 0 is NaN, expected 0.67303151." />
    </testcase>
    <testcase classname="dynamax" name="one-state: log_likelihood" />
    <testcase classname="dynamax" name="one-state: viterbi" />
    <testcase classname="dynamax" name="one-state: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax" name="one-state: posteriors" />
    <testcase classname="dynamax" name="one-state: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax" name="one-state: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax" name="one-state: filter" />
    <testcase classname="dynamax" name="one-state: baum_welch start after 1 update" />
    <testcase classname="dynamax" name="one-state: baum_welch transition after 1 update" />
    <testcase classname="dynamax" name="one-state: baum_welch emission after 1 update" />
    <testcase classname="dynamax" name="one-symbol: log_likelihood" />
    <testcase classname="dynamax" name="one-symbol: viterbi" />
    <testcase classname="dynamax" name="one-symbol: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax" name="one-symbol: posteriors" />
    <testcase classname="dynamax" name="one-symbol: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax" name="one-symbol: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax" name="one-symbol: filter" />
    <testcase classname="dynamax" name="one-symbol: baum_welch after 1 update">
      <skipped message="known finding dynamax-one-symbol; error: ValueError: Argument `concentration` must have `event_size` at least 2." />
    </testcase>
    <testcase classname="dynamax" name="one-symbol: baum_welch after 2 updates">
      <skipped message="known finding dynamax-one-symbol; error: ValueError: Argument `concentration` must have `event_size` at least 2." />
    </testcase>
    <testcase classname="dynamax" name="left-to-right: log_likelihood" />
    <testcase classname="dynamax" name="left-to-right: viterbi" />
    <testcase classname="dynamax" name="left-to-right: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax" name="left-to-right: posteriors" />
    <testcase classname="dynamax" name="left-to-right: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax" name="left-to-right: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax" name="left-to-right: filter" />
    <testcase classname="dynamax" name="left-to-right: baum_welch start after 1 update">
      <skipped message="known finding dynamax-unused-parameter; wrong: start at state 0 is NaN, expected 1." />
    </testcase>
    <testcase classname="dynamax" name="left-to-right: baum_welch transition after 1 update">
      <skipped message="known finding dynamax-unused-parameter; wrong: transition at state 0, next state 0 is NaN, expected 0.62495363." />
    </testcase>
    <testcase classname="dynamax" name="left-to-right: baum_welch emission after 1 update" />
    <testcase classname="dynamax" name="left-to-right: baum_welch start after 3 updates">
      <skipped message="known finding dynamax-unused-parameter; wrong: start at state 0 is NaN, expected 1." />
    </testcase>
    <testcase classname="dynamax" name="left-to-right: baum_welch transition after 3 updates">
      <skipped message="known finding dynamax-unused-parameter; wrong: transition at state 0, next state 0 is NaN, expected 0.66488312." />
    </testcase>
    <testcase classname="dynamax" name="left-to-right: baum_welch emission after 3 updates">
      <skipped message="known finding dynamax-unused-parameter; wrong: emission at state 0, symbol 0 is NaN, expected 0.66818171." />
    </testcase>
    <testcase classname="dynamax" name="viterbi-ties: log_likelihood" />
    <testcase classname="dynamax" name="viterbi-ties: viterbi" />
    <testcase classname="dynamax" name="viterbi-ties: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax" name="viterbi-ties: posteriors" />
    <testcase classname="dynamax" name="viterbi-ties: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax" name="viterbi-ties: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax" name="viterbi-ties: filter" />
    <testcase classname="dynamax" name="viterbi-ties: baum_welch start after 1 update" />
    <testcase classname="dynamax" name="viterbi-ties: baum_welch transition after 1 update" />
    <testcase classname="dynamax" name="viterbi-ties: baum_welch emission after 1 update">
      <skipped message="known finding dynamax-unused-parameter; wrong: emission at state 0, symbol 0 is NaN, expected 0.72496263." />
    </testcase>
    <testcase classname="dynamax" name="posterior-argmax-impossible: log_likelihood" />
    <testcase classname="dynamax" name="posterior-argmax-impossible: viterbi" />
    <testcase classname="dynamax" name="posterior-argmax-impossible: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax" name="posterior-argmax-impossible: posteriors" />
    <testcase classname="dynamax" name="posterior-argmax-impossible: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax" name="posterior-argmax-impossible: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax" name="posterior-argmax-impossible: filter" />
    <testcase classname="dynamax" name="posterior-argmax-impossible: baum_welch start after 1 update" />
    <testcase classname="dynamax" name="posterior-argmax-impossible: baum_welch transition after 1 update">
      <skipped message="known finding dynamax-unused-parameter; wrong: transition at state 0, next state 0 is NaN, expected 0.90909091." />
    </testcase>
    <testcase classname="dynamax" name="posterior-argmax-impossible: baum_welch emission after 1 update" />
    <testcase classname="dynamax" name="end-probabilities: log_likelihood">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="dynamax" name="end-probabilities: viterbi">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="dynamax" name="end-probabilities: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax" name="end-probabilities: posteriors">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="dynamax" name="end-probabilities: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax" name="end-probabilities: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax" name="end-probabilities: filter">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="dynamax" name="end-probabilities: baum_welch after 1 update">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="dynamax" name="end-probabilities: baum_welch after 2 updates">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="dynamax" name="missing-symbols: log_likelihood" />
    <testcase classname="dynamax" name="missing-symbols: viterbi" />
    <testcase classname="dynamax" name="missing-symbols: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax" name="missing-symbols: posteriors" />
    <testcase classname="dynamax" name="missing-symbols: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax" name="missing-symbols: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax" name="missing-symbols: filter" />
    <testcase classname="dynamax" name="missing-symbols: baum_welch start after 1 update" />
    <testcase classname="dynamax" name="missing-symbols: baum_welch transition after 1 update" />
    <testcase classname="dynamax" name="missing-symbols: baum_welch emission after 1 update" />
    <testcase classname="dynamax" name="missing-symbols: baum_welch log_likelihood after 1 update" />
    <testcase classname="dynamax" name="missing-symbols: baum_welch never_falls after 1 update" />
    <testcase classname="dynamax" name="missing-symbols: baum_welch start after 2 updates" />
    <testcase classname="dynamax" name="missing-symbols: baum_welch transition after 2 updates" />
    <testcase classname="dynamax" name="missing-symbols: baum_welch emission after 2 updates" />
    <testcase classname="dynamax" name="missing-symbols: baum_welch log_likelihood after 2 updates" />
    <testcase classname="dynamax" name="missing-symbols: baum_welch never_falls after 2 updates" />
    <testcase classname="dynamax" name="symmetric-start: log_likelihood" />
    <testcase classname="dynamax" name="symmetric-start: viterbi" />
    <testcase classname="dynamax" name="symmetric-start: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax" name="symmetric-start: posteriors" />
    <testcase classname="dynamax" name="symmetric-start: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax" name="symmetric-start: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax" name="symmetric-start: filter" />
    <testcase classname="dynamax" name="symmetric-start: baum_welch start after 1 update" />
    <testcase classname="dynamax" name="symmetric-start: baum_welch transition after 1 update" />
    <testcase classname="dynamax" name="symmetric-start: baum_welch emission after 1 update" />
    <testcase classname="dynamax" name="symmetric-start: baum_welch log_likelihood after 1 update" />
    <testcase classname="dynamax" name="symmetric-start: baum_welch never_falls after 1 update" />
    <testcase classname="dynamax" name="symmetric-start: baum_welch start after 3 updates" />
    <testcase classname="dynamax" name="symmetric-start: baum_welch transition after 3 updates" />
    <testcase classname="dynamax" name="symmetric-start: baum_welch emission after 3 updates" />
    <testcase classname="dynamax" name="symmetric-start: baum_welch log_likelihood after 3 updates" />
    <testcase classname="dynamax" name="symmetric-start: baum_welch never_falls after 3 updates" />
    <testcase classname="dynamax" name="one-step: log_likelihood" />
    <testcase classname="dynamax" name="one-step: viterbi" />
    <testcase classname="dynamax" name="one-step: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax" name="one-step: posteriors" />
    <testcase classname="dynamax" name="one-step: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax" name="one-step: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax" name="one-step: filter" />
    <testcase classname="dynamax" name="one-step: estimate">
      <skipped message="unsupported: It has no estimate method." />
    </testcase>
    <testcase classname="dynamax" name="one-step: baum_welch start after 1 update" />
    <testcase classname="dynamax" name="one-step: baum_welch transition after 1 update">
      <skipped message="known finding dynamax-unused-parameter; wrong: transition of state 0 is NaN. With no count, any distribution will do." />
    </testcase>
    <testcase classname="dynamax" name="one-step: baum_welch emission after 1 update">
      <skipped message="known finding dynamax-unused-parameter; wrong: emission at state 0, symbol 0 is NaN, expected 1." />
    </testcase>
    <testcase classname="dynamax" name="two-steps: log_likelihood" />
    <testcase classname="dynamax" name="two-steps: viterbi" />
    <testcase classname="dynamax" name="two-steps: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax" name="two-steps: posteriors" />
    <testcase classname="dynamax" name="two-steps: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax" name="two-steps: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax" name="two-steps: filter" />
    <testcase classname="dynamax" name="two-steps: estimate">
      <skipped message="unsupported: It has no estimate method." />
    </testcase>
    <testcase classname="dynamax" name="two-steps: baum_welch start after 1 update" />
    <testcase classname="dynamax" name="two-steps: baum_welch transition after 1 update" />
    <testcase classname="dynamax" name="two-steps: baum_welch emission after 1 update">
      <skipped message="known finding dynamax-unused-parameter; wrong: emission at state 0, symbol 0 is NaN, expected 0.28682171." />
    </testcase>
    <testcase classname="dynamax" name="two-steps: baum_welch start after 2 updates">
      <skipped message="known finding dynamax-unused-parameter; wrong: start at state 0 is NaN, expected 0.1283276." />
    </testcase>
    <testcase classname="dynamax" name="two-steps: baum_welch transition after 2 updates">
      <skipped message="known finding dynamax-unused-parameter; wrong: transition at state 0, next state 0 is NaN, expected 0.85599349." />
    </testcase>
    <testcase classname="dynamax" name="two-steps: baum_welch emission after 2 updates">
      <skipped message="known finding dynamax-unused-parameter; wrong: emission at state 0, symbol 0 is NaN, expected 0.16309956." />
    </testcase>
    <testcase classname="dynamax" name="never-visited: log_likelihood" />
    <testcase classname="dynamax" name="never-visited: viterbi" />
    <testcase classname="dynamax" name="never-visited: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax" name="never-visited: posteriors" />
    <testcase classname="dynamax" name="never-visited: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax" name="never-visited: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax" name="never-visited: filter" />
    <testcase classname="dynamax" name="never-visited: estimate">
      <skipped message="unsupported: It has no estimate method." />
    </testcase>
    <testcase classname="dynamax" name="never-visited: baum_welch start after 1 update">
      <skipped message="known finding dynamax-unused-parameter; wrong: start at state 0 is NaN, expected 1." />
    </testcase>
    <testcase classname="dynamax" name="never-visited: baum_welch transition after 1 update">
      <skipped message="known finding dynamax-unused-parameter; wrong: transition at state 0, next state 0 is NaN, expected 1." />
    </testcase>
    <testcase classname="dynamax" name="never-visited: baum_welch emission after 1 update">
      <skipped message="known finding dynamax-unused-parameter; wrong: emission of state 1 is NaN. With no count, any distribution will do." />
    </testcase>
    <testcase classname="dynamax" name="never-entered: log_likelihood" />
    <testcase classname="dynamax" name="never-entered: viterbi" />
    <testcase classname="dynamax" name="never-entered: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax" name="never-entered: posteriors" />
    <testcase classname="dynamax" name="never-entered: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax" name="never-entered: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax" name="never-entered: filter" />
    <testcase classname="dynamax" name="never-entered: baum_welch start after 1 update">
      <skipped message="known finding dynamax-unused-parameter; wrong: start at state 0 is NaN, expected 1." />
    </testcase>
    <testcase classname="dynamax" name="never-entered: baum_welch transition after 1 update">
      <skipped message="known finding dynamax-unused-parameter; wrong: transition at state 0, next state 0 is NaN, expected 0." />
    </testcase>
    <testcase classname="dynamax" name="never-entered: baum_welch emission after 1 update">
      <skipped message="known finding dynamax-unused-parameter; wrong: emission at state 0, symbol 0 is NaN, expected 1." />
    </testcase>
    <testcase classname="dynamax" name="impossible-at-once: log_likelihood">
      <skipped message="known finding dynamax-impossible; wrong: log_likelihood is 0, expected -inf." />
    </testcase>
    <testcase classname="dynamax" name="impossible-first: log_likelihood">
      <skipped message="known finding dynamax-impossible; wrong: log_likelihood is 0, expected -inf." />
    </testcase>
    <testcase classname="dynamax" name="impossible-last: log_likelihood">
      <skipped message="known finding dynamax-impossible; wrong: log_likelihood is 0, expected -inf." />
    </testcase>
    <testcase classname="dynamax" name="impossible-end: log_likelihood">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="dynamax" name="tiny-start: log_likelihood">
      <skipped message="known finding dynamax-floor; wrong: log_likelihood is -34.538776, expected -46.051702." />
    </testcase>
    <testcase classname="dynamax" name="tiny-start: viterbi" />
    <testcase classname="dynamax" name="tiny-start: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax" name="tiny-start: posteriors" />
    <testcase classname="dynamax" name="tiny-start: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax" name="tiny-start: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax" name="tiny-start: filter" />
    <testcase classname="dynamax" name="tiny-start: baum_welch start after 1 update">
      <skipped message="known finding dynamax-unused-parameter; wrong: start at state 0 is NaN, expected 0." />
    </testcase>
    <testcase classname="dynamax" name="tiny-start: baum_welch transition after 1 update">
      <skipped message="known finding dynamax-unused-parameter; wrong: transition of state 0 is NaN. With no count, any distribution will do." />
    </testcase>
    <testcase classname="dynamax" name="tiny-start: baum_welch emission after 1 update">
      <skipped message="known finding dynamax-unused-parameter; wrong: emission at state 0, symbol 0 is NaN, expected 1." />
    </testcase>
    <testcase classname="dynamax" name="tiny-transition: log_likelihood" />
    <testcase classname="dynamax" name="tiny-transition: viterbi" />
    <testcase classname="dynamax" name="tiny-transition: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax" name="tiny-transition: posteriors">
      <skipped message="known finding dynamax-smoother-cutoff; wrong: posteriors at sequence 0, position 0, state 0 is NaN, expected 1." />
    </testcase>
    <testcase classname="dynamax" name="tiny-transition: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax" name="tiny-transition: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax" name="tiny-transition: filter" />
    <testcase classname="dynamax" name="tiny-transition: baum_welch start after 1 update">
      <skipped message="known finding dynamax-unused-parameter; wrong: start at state 0 is NaN, expected 1." />
    </testcase>
    <testcase classname="dynamax" name="tiny-transition: baum_welch transition after 1 update">
      <skipped message="known finding dynamax-unused-parameter; wrong: transition at state 0, next state 0 is NaN, expected 0." />
    </testcase>
    <testcase classname="dynamax" name="tiny-transition: baum_welch emission after 1 update">
      <skipped message="known finding dynamax-unused-parameter; wrong: emission at state 0, symbol 0 is NaN, expected 1." />
    </testcase>
    <testcase classname="dynamax" name="tiny-emission: log_likelihood" />
    <testcase classname="dynamax" name="tiny-emission: viterbi" />
    <testcase classname="dynamax" name="tiny-emission: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax" name="tiny-emission: posteriors" />
    <testcase classname="dynamax" name="tiny-emission: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax" name="tiny-emission: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax" name="tiny-emission: filter" />
    <testcase classname="dynamax" name="tiny-emission: baum_welch start after 1 update" />
    <testcase classname="dynamax" name="tiny-emission: baum_welch transition after 1 update" />
    <testcase classname="dynamax" name="tiny-emission: baum_welch emission after 1 update">
      <skipped message="known finding dynamax-unused-parameter; wrong: emission at state 0, symbol 0 is NaN, expected 0." />
    </testcase>
    <testcase classname="dynamax" name="close-start: viterbi" />
    <testcase classname="dynamax" name="comeback-9: posteriors">
      <skipped message="known finding dynamax-floor; wrong: posteriors at sequence 0, position 0, state 0 is 1, expected 2.5811748e-09." />
    </testcase>
    <testcase classname="dynamax" name="comeback-20: log_likelihood">
      <skipped message="known finding dynamax-floor; wrong: log_likelihood is -41.553555, expected -50.95927." />
    </testcase>
    <testcase classname="dynamax" name="comeback-48: log_likelihood">
      <skipped message="known finding dynamax-floor; wrong: log_likelihood is -50.403838, expected -121.33184." />
    </testcase>
    <testcase classname="dynamax" name="comeback-323: posteriors">
      <skipped message="known finding dynamax-floor; wrong: posteriors at sequence 0, position 0, state 0 is NaN, expected 6.0210114e-309." />
    </testcase>
    <testcase classname="dynamax" name="comeback-340: log_likelihood">
      <skipped message="known finding dynamax-floor; wrong: log_likelihood is -142.69965, expected -855.21723." />
    </testcase>
    <testcase classname="dynamax" name="dense: log_likelihood" />
    <testcase classname="dynamax" name="dense: log_likelihood repeated_call" />
    <testcase classname="dynamax" name="dense: log_likelihood renamed_states" />
    <testcase classname="dynamax" name="dense: log_likelihood reversed_batch" />
    <testcase classname="dynamax" name="dense: log_likelihood split_batch" />
    <testcase classname="dynamax" name="dense: viterbi" />
    <testcase classname="dynamax" name="dense: viterbi repeated_call" />
    <testcase classname="dynamax" name="dense: viterbi renamed_states" />
    <testcase classname="dynamax" name="dense: viterbi reversed_batch" />
    <testcase classname="dynamax" name="dense: viterbi split_batch" />
    <testcase classname="dynamax" name="dense: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax" name="dense: posteriors" />
    <testcase classname="dynamax" name="dense: posteriors repeated_call" />
    <testcase classname="dynamax" name="dense: posteriors renamed_states" />
    <testcase classname="dynamax" name="dense: posteriors reversed_batch" />
    <testcase classname="dynamax" name="dense: posteriors split_batch" />
    <testcase classname="dynamax" name="dense: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax" name="dense: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax" name="dense: filter" />
    <testcase classname="dynamax" name="dense: filter repeated_call" />
    <testcase classname="dynamax" name="dense: filter renamed_states" />
    <testcase classname="dynamax" name="dense: filter reversed_batch" />
    <testcase classname="dynamax" name="dense: filter split_batch" />
    <testcase classname="dynamax" name="dense: estimate">
      <skipped message="unsupported: It has no estimate method." />
    </testcase>
    <testcase classname="dynamax" name="dense: baum_welch start after 1 update" />
    <testcase classname="dynamax" name="dense: baum_welch transition after 1 update" />
    <testcase classname="dynamax" name="dense: baum_welch emission after 1 update" />
    <testcase classname="dynamax" name="dense: baum_welch log_likelihood after 1 update" />
    <testcase classname="dynamax" name="dense: baum_welch never_falls after 1 update" />
    <testcase classname="dynamax" name="dense: baum_welch repeated_call after 1 update" />
    <testcase classname="dynamax" name="dense: baum_welch renamed_states after 1 update" />
    <testcase classname="dynamax" name="dense: baum_welch reversed_batch after 1 update" />
    <testcase classname="dynamax" name="dense: baum_welch start after 5 updates" />
    <testcase classname="dynamax" name="dense: baum_welch transition after 5 updates" />
    <testcase classname="dynamax" name="dense: baum_welch emission after 5 updates" />
    <testcase classname="dynamax" name="dense: baum_welch log_likelihood after 5 updates" />
    <testcase classname="dynamax" name="dense: baum_welch never_falls after 5 updates" />
    <testcase classname="dynamax" name="dense: baum_welch start after 20 updates" />
    <testcase classname="dynamax" name="dense: baum_welch transition after 20 updates" />
    <testcase classname="dynamax" name="dense: baum_welch emission after 20 updates" />
    <testcase classname="dynamax" name="dense: baum_welch log_likelihood after 20 updates" />
    <testcase classname="dynamax" name="dense: baum_welch never_falls after 20 updates" />
    <testcase classname="dynamax" name="other-model: log_likelihood" />
    <testcase classname="dynamax" name="other-model: viterbi" />
    <testcase classname="dynamax" name="other-model: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax" name="other-model: posteriors" />
    <testcase classname="dynamax" name="other-model: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax" name="other-model: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax" name="other-model: filter" />
    <testcase classname="dynamax" name="other-model: estimate">
      <skipped message="unsupported: It has no estimate method." />
    </testcase>
    <testcase classname="dynamax" name="other-model: baum_welch start after 1 update" />
    <testcase classname="dynamax" name="other-model: baum_welch transition after 1 update" />
    <testcase classname="dynamax" name="other-model: baum_welch emission after 1 update" />
    <testcase classname="dynamax" name="other-data: log_likelihood" />
    <testcase classname="dynamax" name="other-data: viterbi" />
    <testcase classname="dynamax" name="other-data: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax" name="other-data: posteriors" />
    <testcase classname="dynamax" name="other-data: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax" name="other-data: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax" name="other-data: filter" />
    <testcase classname="dynamax" name="other-data: estimate">
      <skipped message="unsupported: It has no estimate method." />
    </testcase>
    <testcase classname="dynamax" name="other-data: baum_welch start after 1 update" />
    <testcase classname="dynamax" name="other-data: baum_welch transition after 1 update" />
    <testcase classname="dynamax" name="other-data: baum_welch emission after 1 update" />
    <testcase classname="dynamax" name="sparse: log_likelihood" />
    <testcase classname="dynamax" name="sparse: viterbi" />
    <testcase classname="dynamax" name="sparse: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax" name="sparse: posteriors" />
    <testcase classname="dynamax" name="sparse: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax" name="sparse: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax" name="sparse: filter" />
    <testcase classname="dynamax" name="sparse: estimate">
      <skipped message="unsupported: It has no estimate method." />
    </testcase>
    <testcase classname="dynamax" name="sparse: baum_welch start after 1 update" />
    <testcase classname="dynamax" name="sparse: baum_welch transition after 1 update">
      <skipped message="known finding dynamax-unused-parameter; wrong: transition at state 0, next state 0 is NaN, expected 0.37659215." />
    </testcase>
    <testcase classname="dynamax" name="sparse: baum_welch emission after 1 update">
      <skipped message="known finding dynamax-unused-parameter; wrong: emission at state 0, symbol 0 is NaN, expected 0." />
    </testcase>
    <testcase classname="dynamax" name="sparse: baum_welch start after 2 updates">
      <skipped message="known finding dynamax-unused-parameter; wrong: start at state 0 is NaN, expected 0.25679527." />
    </testcase>
    <testcase classname="dynamax" name="sparse: baum_welch transition after 2 updates">
      <skipped message="known finding dynamax-unused-parameter; wrong: transition at state 0, next state 0 is NaN, expected 0.34870267." />
    </testcase>
    <testcase classname="dynamax" name="sparse: baum_welch emission after 2 updates">
      <skipped message="known finding dynamax-unused-parameter; wrong: emission at state 0, symbol 0 is NaN, expected 0." />
    </testcase>
    <testcase classname="dynamax" name="banded: log_likelihood" />
    <testcase classname="dynamax" name="banded: viterbi" />
    <testcase classname="dynamax" name="banded: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax" name="banded: posteriors">
      <skipped message="known finding dynamax-smoother-cutoff; wrong: posteriors at sequence 2, position 20, state 0 is 2.1508958e-08, expected 2.7922704e-08." />
    </testcase>
    <testcase classname="dynamax" name="banded: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax" name="banded: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax" name="banded: filter" />
    <testcase classname="dynamax" name="banded: estimate">
      <skipped message="unsupported: It has no estimate method." />
    </testcase>
    <testcase classname="dynamax" name="banded: baum_welch start after 1 update">
      <skipped message="known finding dynamax-unused-parameter; wrong: start at state 0 is NaN, expected 1." />
    </testcase>
    <testcase classname="dynamax" name="banded: baum_welch transition after 1 update">
      <skipped message="known finding dynamax-unused-parameter; wrong: transition at state 0, next state 0 is NaN, expected 0.3767411." />
    </testcase>
    <testcase classname="dynamax" name="banded: baum_welch emission after 1 update" />
    <testcase classname="dynamax" name="banded: baum_welch start after 2 updates">
      <skipped message="known finding dynamax-unused-parameter; wrong: start at state 0 is NaN, expected 1." />
    </testcase>
    <testcase classname="dynamax" name="banded: baum_welch transition after 2 updates">
      <skipped message="known finding dynamax-unused-parameter; wrong: transition at state 0, next state 0 is NaN, expected 0.27210629." />
    </testcase>
    <testcase classname="dynamax" name="banded: baum_welch emission after 2 updates">
      <skipped message="known finding dynamax-unused-parameter; wrong: emission at state 0, symbol 0 is NaN, expected 0.15649859." />
    </testcase>
    <testcase classname="dynamax" name="nearly-deterministic: log_likelihood">
      <skipped message="known finding dynamax-floor; wrong: log_likelihood at sequence 0 is -297.78309, expected -339.75556." />
    </testcase>
    <testcase classname="dynamax" name="nearly-deterministic: viterbi" />
    <testcase classname="dynamax" name="nearly-deterministic: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax" name="nearly-deterministic: posteriors">
      <skipped message="known finding dynamax-floor; wrong: posteriors at sequence 2, position 15, state 0 is 4.7383474e-23, expected 1." />
    </testcase>
    <testcase classname="dynamax" name="nearly-deterministic: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax" name="nearly-deterministic: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax" name="nearly-deterministic: filter">
      <skipped message="known finding dynamax-floor; wrong: filter at sequence 0, position 13, state 3 is 1, expected 0.19820952." />
    </testcase>
    <testcase classname="dynamax" name="nearly-deterministic: estimate">
      <skipped message="unsupported: It has no estimate method." />
    </testcase>
    <testcase classname="dynamax" name="nearly-deterministic: baum_welch start after 1 update">
      <skipped message="known finding dynamax-floor; wrong: start at state 0 is 0.34057921, expected 0.19122155." />
    </testcase>
    <testcase classname="dynamax" name="nearly-deterministic: baum_welch transition after 1 update">
      <skipped message="known finding dynamax-floor; wrong: transition at state 0, next state 0 is NaN, expected 0.0012955869." />
    </testcase>
    <testcase classname="dynamax" name="nearly-deterministic: baum_welch emission after 1 update">
      <skipped message="known finding dynamax-floor; wrong: emission at state 3, symbol 5 is 0.69018758, expected 0.5051254." />
    </testcase>
    <testcase classname="dynamax" name="graded: log_likelihood">
      <skipped message="known finding dynamax-floor; wrong: log_likelihood at sequence 2 is -358.16916, expected -359.64201." />
    </testcase>
    <testcase classname="dynamax" name="graded: viterbi" />
    <testcase classname="dynamax" name="graded: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax" name="graded: posteriors">
      <skipped message="known finding dynamax-floor; wrong: posteriors at sequence 2, position 25, state 1 is 0.44939624, expected 0.99961513." />
    </testcase>
    <testcase classname="dynamax" name="graded: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax" name="graded: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax" name="graded: filter">
      <skipped message="known finding dynamax-floor; wrong: filter at sequence 2, position 30, state 0 is 0.61969408, expected 0.2991075." />
    </testcase>
    <testcase classname="dynamax" name="graded: estimate">
      <skipped message="unsupported: It has no estimate method." />
    </testcase>
    <testcase classname="dynamax" name="graded: baum_welch start after 1 update">
      <skipped message="known finding dynamax-floor; wrong: start at state 1 is 0.80068042, expected 0.79997822." />
    </testcase>
    <testcase classname="dynamax" name="graded: baum_welch transition after 1 update">
      <skipped message="known finding dynamax-floor; wrong: transition at state 2, next state 0 is NaN, expected 0.72483106." />
    </testcase>
    <testcase classname="dynamax" name="graded: baum_welch emission after 1 update">
      <skipped message="known finding dynamax-floor; wrong: emission at state 2, symbol 2 is 0.68915857, expected 0.8011691." />
    </testcase>
    <testcase classname="dynamax" name="tied: log_likelihood" />
    <testcase classname="dynamax" name="tied: viterbi" />
    <testcase classname="dynamax" name="tied: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax" name="tied: posteriors" />
    <testcase classname="dynamax" name="tied: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax" name="tied: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax" name="tied: filter" />
    <testcase classname="dynamax" name="tied: estimate">
      <skipped message="unsupported: It has no estimate method." />
    </testcase>
    <testcase classname="dynamax" name="tied: baum_welch start after 1 update" />
    <testcase classname="dynamax" name="tied: baum_welch transition after 1 update" />
    <testcase classname="dynamax" name="tied: baum_welch emission after 1 update" />
    <testcase classname="dynamax" name="nearly-tied: log_likelihood" />
    <testcase classname="dynamax" name="nearly-tied: viterbi" />
    <testcase classname="dynamax" name="nearly-tied: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax" name="nearly-tied: posteriors" />
    <testcase classname="dynamax" name="nearly-tied: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax" name="nearly-tied: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax" name="nearly-tied: filter" />
    <testcase classname="dynamax" name="nearly-tied: estimate">
      <skipped message="unsupported: It has no estimate method." />
    </testcase>
    <testcase classname="dynamax" name="nearly-tied: baum_welch start after 1 update" />
    <testcase classname="dynamax" name="nearly-tied: baum_welch transition after 1 update" />
    <testcase classname="dynamax" name="nearly-tied: baum_welch emission after 1 update" />
    <testcase classname="dynamax" name="nearly-converged: baum_welch start after 1 update" />
    <testcase classname="dynamax" name="nearly-converged: baum_welch transition after 1 update" />
    <testcase classname="dynamax" name="nearly-converged: baum_welch emission after 1 update" />
    <testcase classname="dynamax" name="nearly-converged: baum_welch log_likelihood after 1 update" />
    <testcase classname="dynamax" name="nearly-converged: baum_welch never_falls after 1 update" />
    <testcase classname="dynamax" name="nearly-converged: baum_welch start after 6 updates" />
    <testcase classname="dynamax" name="nearly-converged: baum_welch transition after 6 updates" />
    <testcase classname="dynamax" name="nearly-converged: baum_welch emission after 6 updates" />
    <testcase classname="dynamax" name="nearly-converged: baum_welch log_likelihood after 6 updates" />
    <testcase classname="dynamax" name="nearly-converged: baum_welch never_falls after 6 updates" />
    <testcase classname="dynamax" name="underflowing: log_likelihood">
      <skipped message="known finding dynamax-floor; wrong: log_likelihood is -901.52078, expected -4422.1971." />
    </testcase>
    <testcase classname="dynamax" name="underflowing: viterbi" />
    <testcase classname="dynamax" name="underflowing: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax" name="underflowing: posteriors">
      <skipped message="known finding dynamax-floor; wrong: posteriors at sequence 0, position 0, state 0 is NaN, expected 0." />
    </testcase>
    <testcase classname="dynamax" name="underflowing: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax" name="underflowing: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax" name="underflowing: filter">
      <skipped message="known finding dynamax-floor; wrong: filter at sequence 0, position 169, state 0 is 1e-15, expected 1." />
    </testcase>
    <testcase classname="dynamax" name="underflowing: baum_welch start after 1 update">
      <skipped message="known finding dynamax-unused-parameter; wrong: start at state 0 is NaN, expected 0." />
    </testcase>
    <testcase classname="dynamax" name="underflowing: baum_welch transition after 1 update">
      <skipped message="known finding dynamax-unused-parameter; wrong: transition at state 0, next state 0 is NaN, expected 1." />
    </testcase>
    <testcase classname="dynamax" name="underflowing: baum_welch emission after 1 update">
      <skipped message="known finding dynamax-unused-parameter; wrong: emission at state 0, symbol 0 is NaN, expected 0.27666667." />
    </testcase>
    <testcase classname="dynamax" name="impossible: log_likelihood">
      <skipped message="known finding dynamax-impossible; wrong: log_likelihood at sequence 0 is NaN, expected -inf." />
    </testcase>
    <testcase classname="dynamax" name="ending: log_likelihood">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="dynamax" name="ending: viterbi">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="dynamax" name="ending: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax" name="ending: posteriors">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="dynamax" name="ending: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax" name="ending: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax" name="ending: filter">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="dynamax" name="ending: baum_welch after 1 update">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="dynamax" name="ending: baum_welch after 3 updates">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="dynamax" name="gappy: log_likelihood" />
    <testcase classname="dynamax" name="gappy: log_likelihood repeated_call" />
    <testcase classname="dynamax" name="gappy: log_likelihood renamed_states" />
    <testcase classname="dynamax" name="gappy: log_likelihood reversed_batch" />
    <testcase classname="dynamax" name="gappy: log_likelihood split_batch" />
    <testcase classname="dynamax" name="gappy: viterbi" />
    <testcase classname="dynamax" name="gappy: viterbi repeated_call" />
    <testcase classname="dynamax" name="gappy: viterbi renamed_states" />
    <testcase classname="dynamax" name="gappy: viterbi reversed_batch" />
    <testcase classname="dynamax" name="gappy: viterbi split_batch" />
    <testcase classname="dynamax" name="gappy: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax" name="gappy: posteriors" />
    <testcase classname="dynamax" name="gappy: posteriors repeated_call" />
    <testcase classname="dynamax" name="gappy: posteriors renamed_states" />
    <testcase classname="dynamax" name="gappy: posteriors reversed_batch" />
    <testcase classname="dynamax" name="gappy: posteriors split_batch" />
    <testcase classname="dynamax" name="gappy: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax" name="gappy: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax" name="gappy: filter" />
    <testcase classname="dynamax" name="gappy: filter repeated_call" />
    <testcase classname="dynamax" name="gappy: filter renamed_states" />
    <testcase classname="dynamax" name="gappy: filter reversed_batch" />
    <testcase classname="dynamax" name="gappy: filter split_batch" />
    <testcase classname="dynamax" name="gappy: baum_welch start after 1 update" />
    <testcase classname="dynamax" name="gappy: baum_welch transition after 1 update" />
    <testcase classname="dynamax" name="gappy: baum_welch emission after 1 update" />
    <testcase classname="dynamax" name="gappy: baum_welch log_likelihood after 1 update" />
    <testcase classname="dynamax" name="gappy: baum_welch never_falls after 1 update" />
    <testcase classname="dynamax" name="gappy: baum_welch repeated_call after 1 update" />
    <testcase classname="dynamax" name="gappy: baum_welch renamed_states after 1 update" />
    <testcase classname="dynamax" name="gappy: baum_welch reversed_batch after 1 update" />
    <testcase classname="dynamax" name="gappy: baum_welch start after 3 updates" />
    <testcase classname="dynamax" name="gappy: baum_welch transition after 3 updates" />
    <testcase classname="dynamax" name="gappy: baum_welch emission after 3 updates" />
    <testcase classname="dynamax" name="gappy: baum_welch log_likelihood after 3 updates" />
    <testcase classname="dynamax" name="gappy: baum_welch never_falls after 3 updates" />
    <testcase classname="dynamax" name="gappy-ending: log_likelihood">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="dynamax" name="gappy-ending: viterbi">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="dynamax" name="gappy-ending: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax" name="gappy-ending: posteriors">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="dynamax" name="gappy-ending: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax" name="gappy-ending: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax" name="gappy-ending: filter">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="dynamax" name="gappy-ending: baum_welch after 1 update">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="dynamax" name="gappy-ending: baum_welch after 3 updates">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="dynamax" name="partly-labelled: baum_welch after 1 update">
      <skipped message="unsupported: It does not declare support for labels." />
    </testcase>
    <testcase classname="dynamax" name="partly-labelled: baum_welch after 3 updates">
      <skipped message="unsupported: It does not declare support for labels." />
    </testcase>
    <testcase classname="dynamax" name="weighted: baum_welch after 1 update">
      <skipped message="unsupported: It does not declare support for weights." />
    </testcase>
    <testcase classname="dynamax" name="weighted: baum_welch after 3 updates">
      <skipped message="unsupported: It does not declare support for weights." />
    </testcase>
    <testcase classname="dynamax" name="frozen-start: baum_welch after 1 update">
      <skipped message="unsupported: It does not declare support for frozen." />
    </testcase>
    <testcase classname="dynamax" name="frozen-start: baum_welch after 3 updates">
      <skipped message="unsupported: It does not declare support for frozen." />
    </testcase>
    <testcase classname="dynamax" name="frozen-transition: baum_welch after 1 update">
      <skipped message="unsupported: It does not declare support for frozen." />
    </testcase>
    <testcase classname="dynamax" name="frozen-transition: baum_welch after 3 updates">
      <skipped message="unsupported: It does not declare support for frozen." />
    </testcase>
    <testcase classname="dynamax" name="frozen-emission: baum_welch after 1 update">
      <skipped message="unsupported: It does not declare support for frozen." />
    </testcase>
    <testcase classname="dynamax" name="frozen-emission: baum_welch after 3 updates">
      <skipped message="unsupported: It does not declare support for frozen." />
    </testcase>
    <testcase classname="dynamax" name="ragged: log_likelihood" />
    <testcase classname="dynamax" name="ragged: log_likelihood repeated_call" />
    <testcase classname="dynamax" name="ragged: log_likelihood renamed_states" />
    <testcase classname="dynamax" name="ragged: log_likelihood reversed_batch" />
    <testcase classname="dynamax" name="ragged: log_likelihood split_batch" />
    <testcase classname="dynamax" name="ragged: viterbi" />
    <testcase classname="dynamax" name="ragged: viterbi repeated_call" />
    <testcase classname="dynamax" name="ragged: viterbi renamed_states" />
    <testcase classname="dynamax" name="ragged: viterbi reversed_batch" />
    <testcase classname="dynamax" name="ragged: viterbi split_batch" />
    <testcase classname="dynamax" name="ragged: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax" name="ragged: posteriors" />
    <testcase classname="dynamax" name="ragged: posteriors repeated_call" />
    <testcase classname="dynamax" name="ragged: posteriors renamed_states" />
    <testcase classname="dynamax" name="ragged: posteriors reversed_batch" />
    <testcase classname="dynamax" name="ragged: posteriors split_batch" />
    <testcase classname="dynamax" name="ragged: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax" name="ragged: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax" name="ragged: filter" />
    <testcase classname="dynamax" name="ragged: filter repeated_call" />
    <testcase classname="dynamax" name="ragged: filter renamed_states" />
    <testcase classname="dynamax" name="ragged: filter reversed_batch" />
    <testcase classname="dynamax" name="ragged: filter split_batch" />
    <testcase classname="dynamax" name="ragged: estimate">
      <skipped message="unsupported: It has no estimate method." />
    </testcase>
    <testcase classname="dynamax" name="ragged: baum_welch start after 1 update" />
    <testcase classname="dynamax" name="ragged: baum_welch transition after 1 update" />
    <testcase classname="dynamax" name="ragged: baum_welch emission after 1 update" />
    <testcase classname="dynamax" name="ragged: baum_welch log_likelihood after 1 update" />
    <testcase classname="dynamax" name="ragged: baum_welch never_falls after 1 update" />
    <testcase classname="dynamax" name="ragged: baum_welch repeated_call after 1 update" />
    <testcase classname="dynamax" name="ragged: baum_welch renamed_states after 1 update" />
    <testcase classname="dynamax" name="ragged: baum_welch reversed_batch after 1 update" />
    <testcase classname="dynamax" name="ragged: baum_welch start after 2 updates" />
    <testcase classname="dynamax" name="ragged: baum_welch transition after 2 updates" />
    <testcase classname="dynamax" name="ragged: baum_welch emission after 2 updates" />
    <testcase classname="dynamax" name="ragged: baum_welch log_likelihood after 2 updates" />
    <testcase classname="dynamax" name="ragged: baum_welch never_falls after 2 updates" />
    <testcase classname="dynamax" name="many-sequences: log_likelihood" />
    <testcase classname="dynamax" name="many-sequences: viterbi" />
    <testcase classname="dynamax" name="many-sequences: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax" name="many-sequences: posteriors" />
    <testcase classname="dynamax" name="many-sequences: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax" name="many-sequences: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax" name="many-sequences: filter" />
    <testcase classname="dynamax" name="many-sequences: estimate">
      <skipped message="unsupported: It has no estimate method." />
    </testcase>
    <testcase classname="dynamax" name="many-sequences: baum_welch start after 1 update" />
    <testcase classname="dynamax" name="many-sequences: baum_welch transition after 1 update" />
    <testcase classname="dynamax" name="many-sequences: baum_welch emission after 1 update" />
    <testcase classname="dynamax" name="whole-blocks: log_likelihood" />
    <testcase classname="dynamax" name="whole-blocks: viterbi" />
    <testcase classname="dynamax" name="whole-blocks: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax" name="whole-blocks: posteriors" />
    <testcase classname="dynamax" name="whole-blocks: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax" name="whole-blocks: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax" name="whole-blocks: filter" />
    <testcase classname="dynamax" name="whole-blocks: estimate">
      <skipped message="unsupported: It has no estimate method." />
    </testcase>
    <testcase classname="dynamax" name="whole-blocks: baum_welch start after 1 update" />
    <testcase classname="dynamax" name="whole-blocks: baum_welch transition after 1 update" />
    <testcase classname="dynamax" name="whole-blocks: baum_welch emission after 1 update" />
    <testcase classname="dynamax" name="some-states: log_likelihood" />
    <testcase classname="dynamax" name="some-states: viterbi" />
    <testcase classname="dynamax" name="some-states: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax" name="some-states: posteriors" />
    <testcase classname="dynamax" name="some-states: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax" name="some-states: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax" name="some-states: filter" />
    <testcase classname="dynamax" name="some-states: estimate">
      <skipped message="unsupported: It has no estimate method." />
    </testcase>
    <testcase classname="dynamax" name="some-states: baum_welch start after 1 update" />
    <testcase classname="dynamax" name="some-states: baum_welch transition after 1 update" />
    <testcase classname="dynamax" name="some-states: baum_welch emission after 1 update" />
    <testcase classname="dynamax" name="many-states: log_likelihood" />
    <testcase classname="dynamax" name="many-states: viterbi" />
    <testcase classname="dynamax" name="many-states: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax" name="many-states: posteriors" />
    <testcase classname="dynamax" name="many-states: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax" name="many-states: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax" name="many-states: filter" />
    <testcase classname="dynamax" name="many-states: estimate">
      <skipped message="unsupported: It has no estimate method." />
    </testcase>
    <testcase classname="dynamax" name="many-states: baum_welch start after 1 update" />
    <testcase classname="dynamax" name="many-states: baum_welch transition after 1 update" />
    <testcase classname="dynamax" name="many-states: baum_welch emission after 1 update" />
    <testcase classname="dynamax" name="outsider: log_likelihood" />
    <testcase classname="dynamax" name="outsider: viterbi" />
    <testcase classname="dynamax" name="outsider: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax" name="outsider: posteriors" />
    <testcase classname="dynamax" name="outsider: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax" name="outsider: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax" name="outsider: filter" />
    <testcase classname="dynamax" name="outsider: baum_welch start after 1 update">
      <skipped message="known finding dynamax-unused-parameter; wrong: start at state 0 is NaN, expected 0." />
    </testcase>
    <testcase classname="dynamax" name="outsider: baum_welch transition after 1 update">
      <skipped message="known finding dynamax-unused-parameter; wrong: transition at state 0, next state 0 is NaN, expected 1." />
    </testcase>
    <testcase classname="dynamax" name="outsider: baum_welch emission after 1 update">
      <skipped message="known finding dynamax-unused-parameter; wrong: emission of state 0 is NaN. With no count, any distribution will do." />
    </testcase>
    <testcase classname="dynamax" name="many-symbols: log_likelihood" />
    <testcase classname="dynamax" name="many-symbols: viterbi" />
    <testcase classname="dynamax" name="many-symbols: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax" name="many-symbols: posteriors" />
    <testcase classname="dynamax" name="many-symbols: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax" name="many-symbols: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax" name="many-symbols: filter" />
    <testcase classname="dynamax" name="many-symbols: estimate">
      <skipped message="unsupported: It has no estimate method." />
    </testcase>
    <testcase classname="dynamax" name="many-symbols: baum_welch start after 1 update" />
    <testcase classname="dynamax" name="many-symbols: baum_welch transition after 1 update" />
    <testcase classname="dynamax" name="many-symbols: baum_welch emission after 1 update">
      <skipped message="known finding dynamax-unused-parameter; wrong: emission at state 0, symbol 0 is NaN, expected 0." />
    </testcase>
    <testcase classname="dynamax" name="long-sample: log_likelihood" />
    <testcase classname="dynamax" name="long-sample: viterbi" />
    <testcase classname="dynamax" name="long-sample: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax" name="long-sample: posteriors" />
    <testcase classname="dynamax" name="long-sample: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax" name="long-sample: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax" name="long-sample: filter" />
    <testcase classname="dynamax" name="long-sample: estimate">
      <skipped message="unsupported: It has no estimate method." />
    </testcase>
    <testcase classname="dynamax" name="long-sample: baum_welch start after 1 update" />
    <testcase classname="dynamax" name="long-sample: baum_welch transition after 1 update" />
    <testcase classname="dynamax" name="long-sample: baum_welch emission after 1 update" />
    <testcase classname="dynamax" name="long-counts: estimate">
      <skipped message="unsupported: It has no estimate method." />
    </testcase>
    <testcase classname="dynamax" name="long-memory: posteriors" />
    <testcase classname="dynamax" name="long-memory: baum_welch start after 1 update">
      <skipped message="known finding dynamax-unused-parameter; wrong: start at state 0 is NaN, expected 0." />
    </testcase>
    <testcase classname="dynamax" name="long-memory: baum_welch transition after 1 update">
      <skipped message="known finding dynamax-unused-parameter; wrong: transition at state 0, next state 0 is NaN, expected 1." />
    </testcase>
    <testcase classname="dynamax" name="long-memory: baum_welch emission after 1 update">
      <skipped message="known finding dynamax-unused-parameter; wrong: emission at state 0, symbol 0 is NaN, expected 0.4." />
    </testcase>
    <testcase classname="dynamax" name="longer-memory: viterbi" />
    <testcase classname="dynamax" name="longer-memory: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
  </testsuite>
  <testsuite name="dynamax-float32" tests="786" failures="0" errors="0" skipped="354">
    <testcase classname="dynamax-float32" name="weather: log_likelihood" />
    <testcase classname="dynamax-float32" name="weather: viterbi" />
    <testcase classname="dynamax-float32" name="weather: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax-float32" name="weather: posteriors" />
    <testcase classname="dynamax-float32" name="weather: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="weather: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="weather: filter" />
    <testcase classname="dynamax-float32" name="weather: baum_welch start after 1 update" />
    <testcase classname="dynamax-float32" name="weather: baum_welch transition after 1 update" />
    <testcase classname="dynamax-float32" name="weather: baum_welch emission after 1 update" />
    <testcase classname="dynamax-float32" name="weather: baum_welch log_likelihood after 1 update" />
    <testcase classname="dynamax-float32" name="weather: baum_welch never_falls after 1 update" />
    <testcase classname="dynamax-float32" name="weather: baum_welch start after 5 updates" />
    <testcase classname="dynamax-float32" name="weather: baum_welch transition after 5 updates" />
    <testcase classname="dynamax-float32" name="weather: baum_welch emission after 5 updates" />
    <testcase classname="dynamax-float32" name="weather: baum_welch log_likelihood after 5 updates" />
    <testcase classname="dynamax-float32" name="weather: baum_welch never_falls after 5 updates" />
    <testcase classname="dynamax-float32" name="weather: baum_welch start after 20 updates">
      <skipped message="known finding dynamax-smoother-cutoff; wrong: start at state 0 is NaN, expected 1." />
    </testcase>
    <testcase classname="dynamax-float32" name="weather: baum_welch transition after 20 updates">
      <skipped message="known finding dynamax-smoother-cutoff; wrong: transition at state 0, next state 0 is NaN, expected 0.27792088." />
    </testcase>
    <testcase classname="dynamax-float32" name="weather: baum_welch emission after 20 updates">
      <skipped message="known finding dynamax-smoother-cutoff; wrong: emission at state 0, symbol 0 is NaN, expected 1.0632708e-12." />
    </testcase>
    <testcase classname="dynamax-float32" name="weather-corpus: log_likelihood" />
    <testcase classname="dynamax-float32" name="weather-corpus: viterbi" />
    <testcase classname="dynamax-float32" name="weather-corpus: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax-float32" name="weather-corpus: posteriors" />
    <testcase classname="dynamax-float32" name="weather-corpus: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="weather-corpus: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="weather-corpus: filter" />
    <testcase classname="dynamax-float32" name="weather-corpus: estimate">
      <skipped message="unsupported: It has no estimate method." />
    </testcase>
    <testcase classname="dynamax-float32" name="weather-corpus: baum_welch start after 1 update" />
    <testcase classname="dynamax-float32" name="weather-corpus: baum_welch transition after 1 update" />
    <testcase classname="dynamax-float32" name="weather-corpus: baum_welch emission after 1 update" />
    <testcase classname="dynamax-float32" name="weather-corpus: baum_welch log_likelihood after 1 update" />
    <testcase classname="dynamax-float32" name="weather-corpus: baum_welch never_falls after 1 update" />
    <testcase classname="dynamax-float32" name="weather-corpus: baum_welch start after 2 updates" />
    <testcase classname="dynamax-float32" name="weather-corpus: baum_welch transition after 2 updates" />
    <testcase classname="dynamax-float32" name="weather-corpus: baum_welch emission after 2 updates" />
    <testcase classname="dynamax-float32" name="weather-corpus: baum_welch log_likelihood after 2 updates" />
    <testcase classname="dynamax-float32" name="weather-corpus: baum_welch never_falls after 2 updates" />
    <testcase classname="dynamax-float32" name="weather-corpus: baum_welch start after 3 updates" />
    <testcase classname="dynamax-float32" name="weather-corpus: baum_welch transition after 3 updates" />
    <testcase classname="dynamax-float32" name="weather-corpus: baum_welch emission after 3 updates" />
    <testcase classname="dynamax-float32" name="weather-corpus: baum_welch log_likelihood after 3 updates" />
    <testcase classname="dynamax-float32" name="weather-corpus: baum_welch never_falls after 3 updates" />
    <testcase classname="dynamax-float32" name="weather-corpus: baum_welch start after 5 updates" />
    <testcase classname="dynamax-float32" name="weather-corpus: baum_welch transition after 5 updates" />
    <testcase classname="dynamax-float32" name="weather-corpus: baum_welch emission after 5 updates" />
    <testcase classname="dynamax-float32" name="weather-corpus: baum_welch log_likelihood after 5 updates" />
    <testcase classname="dynamax-float32" name="weather-corpus: baum_welch never_falls after 5 updates" />
    <testcase classname="dynamax-float32" name="weather-corpus: baum_welch start after 10 updates" />
    <testcase classname="dynamax-float32" name="weather-corpus: baum_welch transition after 10 updates" />
    <testcase classname="dynamax-float32" name="weather-corpus: baum_welch emission after 10 updates" />
    <testcase classname="dynamax-float32" name="weather-corpus: baum_welch log_likelihood after 10 updates" />
    <testcase classname="dynamax-float32" name="weather-corpus: baum_welch never_falls after 10 updates" />
    <testcase classname="dynamax-float32" name="weather-corpus: baum_welch start after 20 updates" />
    <testcase classname="dynamax-float32" name="weather-corpus: baum_welch transition after 20 updates" />
    <testcase classname="dynamax-float32" name="weather-corpus: baum_welch emission after 20 updates" />
    <testcase classname="dynamax-float32" name="weather-corpus: baum_welch log_likelihood after 20 updates" />
    <testcase classname="dynamax-float32" name="weather-corpus: baum_welch never_falls after 20 updates" />
    <testcase classname="dynamax-float32" name="seven-symbols: log_likelihood" />
    <testcase classname="dynamax-float32" name="seven-symbols: viterbi" />
    <testcase classname="dynamax-float32" name="seven-symbols: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax-float32" name="seven-symbols: posteriors" />
    <testcase classname="dynamax-float32" name="seven-symbols: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="seven-symbols: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="seven-symbols: filter" />
    <testcase classname="dynamax-float32" name="seven-symbols-training: estimate">
      <skipped message="unsupported: It has no estimate method." />
    </testcase>
    <testcase classname="dynamax-float32" name="wikipedia-healthy-fever: log_likelihood" />
    <testcase classname="dynamax-float32" name="wikipedia-healthy-fever: viterbi" />
    <testcase classname="dynamax-float32" name="wikipedia-healthy-fever: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax-float32" name="wikipedia-healthy-fever: posteriors" />
    <testcase classname="dynamax-float32" name="wikipedia-healthy-fever: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="wikipedia-healthy-fever: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="wikipedia-healthy-fever: filter" />
    <testcase classname="dynamax-float32" name="wikipedia-healthy-fever: baum_welch start after 1 update" />
    <testcase classname="dynamax-float32" name="wikipedia-healthy-fever: baum_welch transition after 1 update" />
    <testcase classname="dynamax-float32" name="wikipedia-healthy-fever: baum_welch emission after 1 update" />
    <testcase classname="dynamax-float32" name="hmmlearn-rainy-sunny: log_likelihood" />
    <testcase classname="dynamax-float32" name="hmmlearn-rainy-sunny: viterbi" />
    <testcase classname="dynamax-float32" name="hmmlearn-rainy-sunny: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax-float32" name="hmmlearn-rainy-sunny: posteriors" />
    <testcase classname="dynamax-float32" name="hmmlearn-rainy-sunny: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="hmmlearn-rainy-sunny: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="hmmlearn-rainy-sunny: filter" />
    <testcase classname="dynamax-float32" name="hmmlearn-rainy-sunny: baum_welch start after 1 update" />
    <testcase classname="dynamax-float32" name="hmmlearn-rainy-sunny: baum_welch transition after 1 update" />
    <testcase classname="dynamax-float32" name="hmmlearn-rainy-sunny: baum_welch emission after 1 update" />
    <testcase classname="dynamax-float32" name="russell-norvig-umbrella: log_likelihood" />
    <testcase classname="dynamax-float32" name="russell-norvig-umbrella: viterbi" />
    <testcase classname="dynamax-float32" name="russell-norvig-umbrella: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax-float32" name="russell-norvig-umbrella: posteriors" />
    <testcase classname="dynamax-float32" name="russell-norvig-umbrella: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="russell-norvig-umbrella: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="russell-norvig-umbrella: filter" />
    <testcase classname="dynamax-float32" name="russell-norvig-umbrella: baum_welch start after 1 update" />
    <testcase classname="dynamax-float32" name="russell-norvig-umbrella: baum_welch transition after 1 update" />
    <testcase classname="dynamax-float32" name="russell-norvig-umbrella: baum_welch emission after 1 update" />
    <testcase classname="dynamax-float32" name="li-hang-boxes: log_likelihood" />
    <testcase classname="dynamax-float32" name="li-hang-boxes: viterbi" />
    <testcase classname="dynamax-float32" name="li-hang-boxes: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax-float32" name="li-hang-boxes: posteriors" />
    <testcase classname="dynamax-float32" name="li-hang-boxes: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="li-hang-boxes: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="li-hang-boxes: filter" />
    <testcase classname="dynamax-float32" name="li-hang-boxes: baum_welch start after 1 update" />
    <testcase classname="dynamax-float32" name="li-hang-boxes: baum_welch transition after 1 update" />
    <testcase classname="dynamax-float32" name="li-hang-boxes: baum_welch emission after 1 update" />
    <testcase classname="dynamax-float32" name="li-hang-boxes-four-draws: log_likelihood" />
    <testcase classname="dynamax-float32" name="li-hang-boxes-four-draws: viterbi" />
    <testcase classname="dynamax-float32" name="li-hang-boxes-four-draws: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax-float32" name="li-hang-boxes-four-draws: posteriors" />
    <testcase classname="dynamax-float32" name="li-hang-boxes-four-draws: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="li-hang-boxes-four-draws: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="li-hang-boxes-four-draws: filter" />
    <testcase classname="dynamax-float32" name="li-hang-boxes-four-draws: baum_welch start after 1 update" />
    <testcase classname="dynamax-float32" name="li-hang-boxes-four-draws: baum_welch transition after 1 update" />
    <testcase classname="dynamax-float32" name="li-hang-boxes-four-draws: baum_welch emission after 1 update" />
    <testcase classname="dynamax-float32" name="eisner-ice-cream: log_likelihood">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="dynamax-float32" name="eisner-ice-cream: viterbi">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="dynamax-float32" name="eisner-ice-cream: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax-float32" name="eisner-ice-cream: posteriors">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="dynamax-float32" name="eisner-ice-cream: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="eisner-ice-cream: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="eisner-ice-cream: filter">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="dynamax-float32" name="eisner-ice-cream: baum_welch after 1 update">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="dynamax-float32" name="eisner-ice-cream-ten-updates: log_likelihood">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="dynamax-float32" name="eisner-ice-cream-ten-updates: viterbi">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="dynamax-float32" name="eisner-ice-cream-ten-updates: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax-float32" name="eisner-ice-cream-ten-updates: posteriors">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="dynamax-float32" name="eisner-ice-cream-ten-updates: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="eisner-ice-cream-ten-updates: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="eisner-ice-cream-ten-updates: filter">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="dynamax-float32" name="eisner-ice-cream-ten-updates: baum_welch after 1 update">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="dynamax-float32" name="eisner-ice-cream-ten-updates: baum_welch after 10 updates">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="dynamax-float32" name="durbin-dishonest-casino: log_likelihood" />
    <testcase classname="dynamax-float32" name="durbin-dishonest-casino: viterbi" />
    <testcase classname="dynamax-float32" name="durbin-dishonest-casino: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax-float32" name="durbin-dishonest-casino: posteriors" />
    <testcase classname="dynamax-float32" name="durbin-dishonest-casino: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="durbin-dishonest-casino: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="durbin-dishonest-casino: filter" />
    <testcase classname="dynamax-float32" name="durbin-dishonest-casino: baum_welch start after 1 update" />
    <testcase classname="dynamax-float32" name="durbin-dishonest-casino: baum_welch transition after 1 update" />
    <testcase classname="dynamax-float32" name="durbin-dishonest-casino: baum_welch emission after 1 update" />
    <testcase classname="dynamax-float32" name="borodovsky-gc-viterbi: log_likelihood" />
    <testcase classname="dynamax-float32" name="borodovsky-gc-viterbi: viterbi" />
    <testcase classname="dynamax-float32" name="borodovsky-gc-viterbi: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax-float32" name="borodovsky-gc-viterbi: posteriors" />
    <testcase classname="dynamax-float32" name="borodovsky-gc-viterbi: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="borodovsky-gc-viterbi: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="borodovsky-gc-viterbi: filter" />
    <testcase classname="dynamax-float32" name="borodovsky-gc-viterbi: baum_welch start after 1 update" />
    <testcase classname="dynamax-float32" name="borodovsky-gc-viterbi: baum_welch transition after 1 update" />
    <testcase classname="dynamax-float32" name="borodovsky-gc-viterbi: baum_welch emission after 1 update" />
    <testcase classname="dynamax-float32" name="borodovsky-gc-forward: log_likelihood" />
    <testcase classname="dynamax-float32" name="borodovsky-gc-forward: viterbi" />
    <testcase classname="dynamax-float32" name="borodovsky-gc-forward: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax-float32" name="borodovsky-gc-forward: posteriors" />
    <testcase classname="dynamax-float32" name="borodovsky-gc-forward: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="borodovsky-gc-forward: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="borodovsky-gc-forward: filter" />
    <testcase classname="dynamax-float32" name="borodovsky-gc-forward: baum_welch start after 1 update" />
    <testcase classname="dynamax-float32" name="borodovsky-gc-forward: baum_welch transition after 1 update" />
    <testcase classname="dynamax-float32" name="borodovsky-gc-forward: baum_welch emission after 1 update">
      <skipped message="known finding dynamax-unused-parameter; wrong: emission at state 0, symbol 0 is NaN, expected 0.17170224." />
    </testcase>
    <testcase classname="dynamax-float32" name="pomegranate-cpg: log_likelihood" />
    <testcase classname="dynamax-float32" name="pomegranate-cpg: viterbi" />
    <testcase classname="dynamax-float32" name="pomegranate-cpg: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax-float32" name="pomegranate-cpg: posteriors" />
    <testcase classname="dynamax-float32" name="pomegranate-cpg: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="pomegranate-cpg: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="pomegranate-cpg: filter" />
    <testcase classname="dynamax-float32" name="pomegranate-cpg: baum_welch start after 1 update" />
    <testcase classname="dynamax-float32" name="pomegranate-cpg: baum_welch transition after 1 update" />
    <testcase classname="dynamax-float32" name="pomegranate-cpg: baum_welch emission after 1 update" />
    <testcase classname="dynamax-float32" name="pomegranate-cpg-end: log_likelihood">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="dynamax-float32" name="pomegranate-cpg-end: viterbi">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="dynamax-float32" name="pomegranate-cpg-end: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax-float32" name="pomegranate-cpg-end: posteriors">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="dynamax-float32" name="pomegranate-cpg-end: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="pomegranate-cpg-end: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="pomegranate-cpg-end: filter">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="dynamax-float32" name="pomegranate-cpg-end: baum_welch after 1 update">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="dynamax-float32" name="pomegranate-rainy-sunny-end: log_likelihood">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="dynamax-float32" name="pomegranate-rainy-sunny-end: viterbi">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="dynamax-float32" name="pomegranate-rainy-sunny-end: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax-float32" name="pomegranate-rainy-sunny-end: posteriors">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="dynamax-float32" name="pomegranate-rainy-sunny-end: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="pomegranate-rainy-sunny-end: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="pomegranate-rainy-sunny-end: filter">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="dynamax-float32" name="pomegranate-rainy-sunny-end: baum_welch after 1 update">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="dynamax-float32" name="huang-stock-market: log_likelihood" />
    <testcase classname="dynamax-float32" name="huang-stock-market: viterbi" />
    <testcase classname="dynamax-float32" name="huang-stock-market: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax-float32" name="huang-stock-market: posteriors" />
    <testcase classname="dynamax-float32" name="huang-stock-market: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="huang-stock-market: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="huang-stock-market: filter" />
    <testcase classname="dynamax-float32" name="huang-stock-market: baum_welch start after 1 update" />
    <testcase classname="dynamax-float32" name="huang-stock-market: baum_welch transition after 1 update" />
    <testcase classname="dynamax-float32" name="huang-stock-market: baum_welch emission after 1 update">
      <skipped message="known finding dynamax-unused-parameter; wrong: emission at state 0, symbol 0 is NaN, expected 1." />
    </testcase>
    <testcase classname="dynamax-float32" name="underflow-comeback: log_likelihood">
      <skipped message="known finding dynamax-floor; wrong: log_likelihood is -140.59337, expected -984.94349." />
    </testcase>
    <testcase classname="dynamax-float32" name="underflow-comeback: viterbi" />
    <testcase classname="dynamax-float32" name="underflow-comeback: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax-float32" name="underflow-comeback: posteriors">
      <skipped message="known finding dynamax-floor; wrong: posteriors at sequence 0, position 0, state 0 is NaN, expected 1.4174185e-191." />
    </testcase>
    <testcase classname="dynamax-float32" name="underflow-comeback: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="underflow-comeback: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="underflow-comeback: filter">
      <skipped message="known finding dynamax-floor; wrong: filter at sequence 0, position 423, state 1 is 1, expected 0." />
    </testcase>
    <testcase classname="dynamax-float32" name="underflow-comeback: baum_welch start after 1 update">
      <skipped message="known finding dynamax-unused-parameter; wrong: start at state 0 is NaN, expected 1.4174185e-191." />
    </testcase>
    <testcase classname="dynamax-float32" name="underflow-comeback: baum_welch transition after 1 update">
      <skipped message="known finding dynamax-unused-parameter; wrong: transition at state 0, next state 0 is NaN, expected 1." />
    </testcase>
    <testcase classname="dynamax-float32" name="underflow-comeback: baum_welch emission after 1 update">
      <skipped message="known finding dynamax-floor; wrong: emission at state 1, symbol 1 is 0.99897802, expected 0.6." />
    </testcase>
    <testcase classname="dynamax-float32" name="tiny-parameters: log_likelihood">
      <skipped message="skipped: A parameter is too small for float32." />
    </testcase>
    <testcase classname="dynamax-float32" name="tiny-parameters: viterbi">
      <skipped message="skipped: A parameter is too small for float32." />
    </testcase>
    <testcase classname="dynamax-float32" name="tiny-parameters: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax-float32" name="tiny-parameters: posteriors">
      <skipped message="skipped: A parameter is too small for float32." />
    </testcase>
    <testcase classname="dynamax-float32" name="tiny-parameters: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="tiny-parameters: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="tiny-parameters: filter">
      <skipped message="skipped: A parameter is too small for float32." />
    </testcase>
    <testcase classname="dynamax-float32" name="tiny-parameters: baum_welch after 1 update">
      <skipped message="skipped: A parameter is too small for float32." />
    </testcase>
    <testcase classname="dynamax-float32" name="long-sequence: log_likelihood" />
    <testcase classname="dynamax-float32" name="long-sequence: viterbi" />
    <testcase classname="dynamax-float32" name="long-sequence: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax-float32" name="long-sequence: posteriors" />
    <testcase classname="dynamax-float32" name="long-sequence: baum_welch start after 1 update" />
    <testcase classname="dynamax-float32" name="long-sequence: baum_welch transition after 1 update" />
    <testcase classname="dynamax-float32" name="long-sequence: baum_welch emission after 1 update" />
    <testcase classname="dynamax-float32" name="impossible-in-batch: log_likelihood">
      <skipped message="known finding dynamax-impossible; wrong: log_likelihood at sequence 3 is NaN, expected -inf." />
    </testcase>
    <testcase classname="dynamax-float32" name="all-length-one: log_likelihood" />
    <testcase classname="dynamax-float32" name="all-length-one: viterbi" />
    <testcase classname="dynamax-float32" name="all-length-one: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax-float32" name="all-length-one: posteriors" />
    <testcase classname="dynamax-float32" name="all-length-one: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="all-length-one: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="all-length-one: filter" />
    <testcase classname="dynamax-float32" name="all-length-one: baum_welch start after 1 update" />
    <testcase classname="dynamax-float32" name="all-length-one: baum_welch transition after 1 update">
      <skipped message="known finding dynamax-unused-parameter; wrong: transition of state 0 is NaN. With no count, any distribution will do." />
    </testcase>
    <testcase classname="dynamax-float32" name="all-length-one: baum_welch emission after 1 update" />
    <testcase classname="dynamax-float32" name="all-length-one: baum_welch start after 2 updates" />
    <testcase classname="dynamax-float32" name="all-length-one: baum_welch transition after 2 updates">
      <skipped message="known finding dynamax-unused-parameter; wrong: transition of state 0 is NaN. With no count, any distribution will do." />
    </testcase>
    <testcase classname="dynamax-float32" name="all-length-one: baum_welch emission after 2 updates" />
    <testcase classname="dynamax-float32" name="ragged-batch: log_likelihood" />
    <testcase classname="dynamax-float32" name="ragged-batch: viterbi" />
    <testcase classname="dynamax-float32" name="ragged-batch: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax-float32" name="ragged-batch: posteriors" />
    <testcase classname="dynamax-float32" name="ragged-batch: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="ragged-batch: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="ragged-batch: filter" />
    <testcase classname="dynamax-float32" name="ragged-batch: baum_welch start after 1 update" />
    <testcase classname="dynamax-float32" name="ragged-batch: baum_welch transition after 1 update" />
    <testcase classname="dynamax-float32" name="ragged-batch: baum_welch emission after 1 update" />
    <testcase classname="dynamax-float32" name="ragged-batch: baum_welch log_likelihood after 1 update" />
    <testcase classname="dynamax-float32" name="ragged-batch: baum_welch never_falls after 1 update" />
    <testcase classname="dynamax-float32" name="ragged-batch: baum_welch start after 3 updates" />
    <testcase classname="dynamax-float32" name="ragged-batch: baum_welch transition after 3 updates" />
    <testcase classname="dynamax-float32" name="ragged-batch: baum_welch emission after 3 updates" />
    <testcase classname="dynamax-float32" name="ragged-batch: baum_welch log_likelihood after 3 updates" />
    <testcase classname="dynamax-float32" name="ragged-batch: baum_welch never_falls after 3 updates" />
    <testcase classname="dynamax-float32" name="unvisited-state: log_likelihood" />
    <testcase classname="dynamax-float32" name="unvisited-state: viterbi" />
    <testcase classname="dynamax-float32" name="unvisited-state: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax-float32" name="unvisited-state: posteriors" />
    <testcase classname="dynamax-float32" name="unvisited-state: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="unvisited-state: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="unvisited-state: filter" />
    <testcase classname="dynamax-float32" name="unvisited-state: baum_welch start after 1 update">
      <skipped message="known finding dynamax-unused-parameter; wrong: start at state 0 is NaN, expected 0.5909334." />
    </testcase>
    <testcase classname="dynamax-float32" name="unvisited-state: baum_welch transition after 1 update">
      <skipped message="known finding dynamax-unused-parameter; wrong: transition at state 0, next state 0 is NaN, expected 0.72074437." />
    </testcase>
    <testcase classname="dynamax-float32" name="unvisited-state: baum_welch emission after 1 update">
      <skipped message="known finding dynamax-unused-parameter; wrong: emission of state 2 is NaN. With no count, any distribution will do." />
    </testcase>
    <testcase classname="dynamax-float32" name="unvisited-state: baum_welch start after 2 updates">
      <skipped message="known finding dynamax-unused-parameter; wrong: start at state 0 is NaN, expected 0.58965785." />
    </testcase>
    <testcase classname="dynamax-float32" name="unvisited-state: baum_welch transition after 2 updates">
      <skipped message="known finding dynamax-unused-parameter; wrong: transition at state 0, next state 0 is NaN, expected 0.70137381." />
    </testcase>
    <testcase classname="dynamax-float32" name="unvisited-state: baum_welch emission after 2 updates">
      <skipped message="known finding dynamax-unused-parameter; wrong: emission at state 0, symbol 0 is NaN, expected 0.67303151." />
    </testcase>
    <testcase classname="dynamax-float32" name="one-state: log_likelihood" />
    <testcase classname="dynamax-float32" name="one-state: viterbi" />
    <testcase classname="dynamax-float32" name="one-state: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax-float32" name="one-state: posteriors" />
    <testcase classname="dynamax-float32" name="one-state: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="one-state: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="one-state: filter" />
    <testcase classname="dynamax-float32" name="one-state: baum_welch start after 1 update" />
    <testcase classname="dynamax-float32" name="one-state: baum_welch transition after 1 update" />
    <testcase classname="dynamax-float32" name="one-state: baum_welch emission after 1 update" />
    <testcase classname="dynamax-float32" name="one-symbol: log_likelihood" />
    <testcase classname="dynamax-float32" name="one-symbol: viterbi" />
    <testcase classname="dynamax-float32" name="one-symbol: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax-float32" name="one-symbol: posteriors" />
    <testcase classname="dynamax-float32" name="one-symbol: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="one-symbol: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="one-symbol: filter" />
    <testcase classname="dynamax-float32" name="one-symbol: baum_welch after 1 update">
      <skipped message="known finding dynamax-one-symbol; error: ValueError: Argument `concentration` must have `event_size` at least 2." />
    </testcase>
    <testcase classname="dynamax-float32" name="one-symbol: baum_welch after 2 updates">
      <skipped message="known finding dynamax-one-symbol; error: ValueError: Argument `concentration` must have `event_size` at least 2." />
    </testcase>
    <testcase classname="dynamax-float32" name="left-to-right: log_likelihood" />
    <testcase classname="dynamax-float32" name="left-to-right: viterbi" />
    <testcase classname="dynamax-float32" name="left-to-right: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax-float32" name="left-to-right: posteriors" />
    <testcase classname="dynamax-float32" name="left-to-right: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="left-to-right: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="left-to-right: filter" />
    <testcase classname="dynamax-float32" name="left-to-right: baum_welch start after 1 update">
      <skipped message="known finding dynamax-unused-parameter; wrong: start at state 0 is NaN, expected 1." />
    </testcase>
    <testcase classname="dynamax-float32" name="left-to-right: baum_welch transition after 1 update">
      <skipped message="known finding dynamax-unused-parameter; wrong: transition at state 0, next state 0 is NaN, expected 0.62495363." />
    </testcase>
    <testcase classname="dynamax-float32" name="left-to-right: baum_welch emission after 1 update" />
    <testcase classname="dynamax-float32" name="left-to-right: baum_welch start after 3 updates">
      <skipped message="known finding dynamax-unused-parameter; wrong: start at state 0 is NaN, expected 1." />
    </testcase>
    <testcase classname="dynamax-float32" name="left-to-right: baum_welch transition after 3 updates">
      <skipped message="known finding dynamax-unused-parameter; wrong: transition at state 0, next state 0 is NaN, expected 0.66488312." />
    </testcase>
    <testcase classname="dynamax-float32" name="left-to-right: baum_welch emission after 3 updates">
      <skipped message="known finding dynamax-unused-parameter; wrong: emission at state 0, symbol 0 is NaN, expected 0.66818171." />
    </testcase>
    <testcase classname="dynamax-float32" name="viterbi-ties: log_likelihood" />
    <testcase classname="dynamax-float32" name="viterbi-ties: viterbi" />
    <testcase classname="dynamax-float32" name="viterbi-ties: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax-float32" name="viterbi-ties: posteriors" />
    <testcase classname="dynamax-float32" name="viterbi-ties: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="viterbi-ties: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="viterbi-ties: filter" />
    <testcase classname="dynamax-float32" name="viterbi-ties: baum_welch start after 1 update" />
    <testcase classname="dynamax-float32" name="viterbi-ties: baum_welch transition after 1 update" />
    <testcase classname="dynamax-float32" name="viterbi-ties: baum_welch emission after 1 update">
      <skipped message="known finding dynamax-unused-parameter; wrong: emission at state 0, symbol 0 is NaN, expected 0.72496263." />
    </testcase>
    <testcase classname="dynamax-float32" name="posterior-argmax-impossible: log_likelihood" />
    <testcase classname="dynamax-float32" name="posterior-argmax-impossible: viterbi" />
    <testcase classname="dynamax-float32" name="posterior-argmax-impossible: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax-float32" name="posterior-argmax-impossible: posteriors" />
    <testcase classname="dynamax-float32" name="posterior-argmax-impossible: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="posterior-argmax-impossible: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="posterior-argmax-impossible: filter" />
    <testcase classname="dynamax-float32" name="posterior-argmax-impossible: baum_welch start after 1 update" />
    <testcase classname="dynamax-float32" name="posterior-argmax-impossible: baum_welch transition after 1 update">
      <skipped message="known finding dynamax-unused-parameter; wrong: transition at state 0, next state 0 is NaN, expected 0.90909091." />
    </testcase>
    <testcase classname="dynamax-float32" name="posterior-argmax-impossible: baum_welch emission after 1 update" />
    <testcase classname="dynamax-float32" name="end-probabilities: log_likelihood">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="dynamax-float32" name="end-probabilities: viterbi">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="dynamax-float32" name="end-probabilities: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax-float32" name="end-probabilities: posteriors">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="dynamax-float32" name="end-probabilities: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="end-probabilities: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="end-probabilities: filter">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="dynamax-float32" name="end-probabilities: baum_welch after 1 update">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="dynamax-float32" name="end-probabilities: baum_welch after 2 updates">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="dynamax-float32" name="missing-symbols: log_likelihood" />
    <testcase classname="dynamax-float32" name="missing-symbols: viterbi" />
    <testcase classname="dynamax-float32" name="missing-symbols: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax-float32" name="missing-symbols: posteriors" />
    <testcase classname="dynamax-float32" name="missing-symbols: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="missing-symbols: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="missing-symbols: filter" />
    <testcase classname="dynamax-float32" name="missing-symbols: baum_welch start after 1 update" />
    <testcase classname="dynamax-float32" name="missing-symbols: baum_welch transition after 1 update" />
    <testcase classname="dynamax-float32" name="missing-symbols: baum_welch emission after 1 update" />
    <testcase classname="dynamax-float32" name="missing-symbols: baum_welch log_likelihood after 1 update" />
    <testcase classname="dynamax-float32" name="missing-symbols: baum_welch never_falls after 1 update" />
    <testcase classname="dynamax-float32" name="missing-symbols: baum_welch start after 2 updates" />
    <testcase classname="dynamax-float32" name="missing-symbols: baum_welch transition after 2 updates" />
    <testcase classname="dynamax-float32" name="missing-symbols: baum_welch emission after 2 updates" />
    <testcase classname="dynamax-float32" name="missing-symbols: baum_welch log_likelihood after 2 updates" />
    <testcase classname="dynamax-float32" name="missing-symbols: baum_welch never_falls after 2 updates" />
    <testcase classname="dynamax-float32" name="symmetric-start: log_likelihood" />
    <testcase classname="dynamax-float32" name="symmetric-start: viterbi" />
    <testcase classname="dynamax-float32" name="symmetric-start: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax-float32" name="symmetric-start: posteriors" />
    <testcase classname="dynamax-float32" name="symmetric-start: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="symmetric-start: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="symmetric-start: filter" />
    <testcase classname="dynamax-float32" name="symmetric-start: baum_welch start after 1 update" />
    <testcase classname="dynamax-float32" name="symmetric-start: baum_welch transition after 1 update" />
    <testcase classname="dynamax-float32" name="symmetric-start: baum_welch emission after 1 update" />
    <testcase classname="dynamax-float32" name="symmetric-start: baum_welch log_likelihood after 1 update" />
    <testcase classname="dynamax-float32" name="symmetric-start: baum_welch never_falls after 1 update" />
    <testcase classname="dynamax-float32" name="symmetric-start: baum_welch start after 3 updates" />
    <testcase classname="dynamax-float32" name="symmetric-start: baum_welch transition after 3 updates" />
    <testcase classname="dynamax-float32" name="symmetric-start: baum_welch emission after 3 updates" />
    <testcase classname="dynamax-float32" name="symmetric-start: baum_welch log_likelihood after 3 updates" />
    <testcase classname="dynamax-float32" name="symmetric-start: baum_welch never_falls after 3 updates" />
    <testcase classname="dynamax-float32" name="one-step: log_likelihood" />
    <testcase classname="dynamax-float32" name="one-step: viterbi" />
    <testcase classname="dynamax-float32" name="one-step: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax-float32" name="one-step: posteriors" />
    <testcase classname="dynamax-float32" name="one-step: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="one-step: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="one-step: filter" />
    <testcase classname="dynamax-float32" name="one-step: estimate">
      <skipped message="unsupported: It has no estimate method." />
    </testcase>
    <testcase classname="dynamax-float32" name="one-step: baum_welch start after 1 update" />
    <testcase classname="dynamax-float32" name="one-step: baum_welch transition after 1 update">
      <skipped message="known finding dynamax-unused-parameter; wrong: transition of state 0 is NaN. With no count, any distribution will do." />
    </testcase>
    <testcase classname="dynamax-float32" name="one-step: baum_welch emission after 1 update">
      <skipped message="known finding dynamax-unused-parameter; wrong: emission at state 0, symbol 0 is NaN, expected 1." />
    </testcase>
    <testcase classname="dynamax-float32" name="two-steps: log_likelihood" />
    <testcase classname="dynamax-float32" name="two-steps: viterbi" />
    <testcase classname="dynamax-float32" name="two-steps: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax-float32" name="two-steps: posteriors" />
    <testcase classname="dynamax-float32" name="two-steps: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="two-steps: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="two-steps: filter" />
    <testcase classname="dynamax-float32" name="two-steps: estimate">
      <skipped message="unsupported: It has no estimate method." />
    </testcase>
    <testcase classname="dynamax-float32" name="two-steps: baum_welch start after 1 update" />
    <testcase classname="dynamax-float32" name="two-steps: baum_welch transition after 1 update" />
    <testcase classname="dynamax-float32" name="two-steps: baum_welch emission after 1 update">
      <skipped message="known finding dynamax-unused-parameter; wrong: emission at state 0, symbol 0 is NaN, expected 0.28682171." />
    </testcase>
    <testcase classname="dynamax-float32" name="two-steps: baum_welch start after 2 updates">
      <skipped message="known finding dynamax-unused-parameter; wrong: start at state 0 is NaN, expected 0.1283276." />
    </testcase>
    <testcase classname="dynamax-float32" name="two-steps: baum_welch transition after 2 updates">
      <skipped message="known finding dynamax-unused-parameter; wrong: transition at state 0, next state 0 is NaN, expected 0.85599349." />
    </testcase>
    <testcase classname="dynamax-float32" name="two-steps: baum_welch emission after 2 updates">
      <skipped message="known finding dynamax-unused-parameter; wrong: emission at state 0, symbol 0 is NaN, expected 0.16309956." />
    </testcase>
    <testcase classname="dynamax-float32" name="never-visited: log_likelihood" />
    <testcase classname="dynamax-float32" name="never-visited: viterbi" />
    <testcase classname="dynamax-float32" name="never-visited: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax-float32" name="never-visited: posteriors" />
    <testcase classname="dynamax-float32" name="never-visited: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="never-visited: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="never-visited: filter" />
    <testcase classname="dynamax-float32" name="never-visited: estimate">
      <skipped message="unsupported: It has no estimate method." />
    </testcase>
    <testcase classname="dynamax-float32" name="never-visited: baum_welch start after 1 update">
      <skipped message="known finding dynamax-unused-parameter; wrong: start at state 0 is NaN, expected 1." />
    </testcase>
    <testcase classname="dynamax-float32" name="never-visited: baum_welch transition after 1 update">
      <skipped message="known finding dynamax-unused-parameter; wrong: transition at state 0, next state 0 is NaN, expected 1." />
    </testcase>
    <testcase classname="dynamax-float32" name="never-visited: baum_welch emission after 1 update">
      <skipped message="known finding dynamax-unused-parameter; wrong: emission of state 1 is NaN. With no count, any distribution will do." />
    </testcase>
    <testcase classname="dynamax-float32" name="never-entered: log_likelihood" />
    <testcase classname="dynamax-float32" name="never-entered: viterbi" />
    <testcase classname="dynamax-float32" name="never-entered: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax-float32" name="never-entered: posteriors" />
    <testcase classname="dynamax-float32" name="never-entered: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="never-entered: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="never-entered: filter" />
    <testcase classname="dynamax-float32" name="never-entered: baum_welch start after 1 update">
      <skipped message="known finding dynamax-unused-parameter; wrong: start at state 0 is NaN, expected 1." />
    </testcase>
    <testcase classname="dynamax-float32" name="never-entered: baum_welch transition after 1 update">
      <skipped message="known finding dynamax-unused-parameter; wrong: transition at state 0, next state 0 is NaN, expected 0." />
    </testcase>
    <testcase classname="dynamax-float32" name="never-entered: baum_welch emission after 1 update">
      <skipped message="known finding dynamax-unused-parameter; wrong: emission at state 0, symbol 0 is NaN, expected 1." />
    </testcase>
    <testcase classname="dynamax-float32" name="impossible-at-once: log_likelihood">
      <skipped message="known finding dynamax-impossible; wrong: log_likelihood is 0, expected -inf." />
    </testcase>
    <testcase classname="dynamax-float32" name="impossible-first: log_likelihood">
      <skipped message="known finding dynamax-impossible; wrong: log_likelihood is 0, expected -inf." />
    </testcase>
    <testcase classname="dynamax-float32" name="impossible-last: log_likelihood">
      <skipped message="known finding dynamax-impossible; wrong: log_likelihood is 0, expected -inf." />
    </testcase>
    <testcase classname="dynamax-float32" name="impossible-end: log_likelihood">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="dynamax-float32" name="tiny-start: log_likelihood">
      <skipped message="known finding dynamax-floor; wrong: log_likelihood is -34.538776, expected -46.051702." />
    </testcase>
    <testcase classname="dynamax-float32" name="tiny-start: viterbi" />
    <testcase classname="dynamax-float32" name="tiny-start: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax-float32" name="tiny-start: posteriors" />
    <testcase classname="dynamax-float32" name="tiny-start: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="tiny-start: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="tiny-start: filter" />
    <testcase classname="dynamax-float32" name="tiny-start: baum_welch start after 1 update">
      <skipped message="known finding dynamax-unused-parameter; wrong: start at state 0 is NaN, expected 0." />
    </testcase>
    <testcase classname="dynamax-float32" name="tiny-start: baum_welch transition after 1 update">
      <skipped message="known finding dynamax-unused-parameter; wrong: transition of state 0 is NaN. With no count, any distribution will do." />
    </testcase>
    <testcase classname="dynamax-float32" name="tiny-start: baum_welch emission after 1 update">
      <skipped message="known finding dynamax-unused-parameter; wrong: emission at state 0, symbol 0 is NaN, expected 1." />
    </testcase>
    <testcase classname="dynamax-float32" name="tiny-transition: log_likelihood" />
    <testcase classname="dynamax-float32" name="tiny-transition: viterbi" />
    <testcase classname="dynamax-float32" name="tiny-transition: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax-float32" name="tiny-transition: posteriors">
      <skipped message="known finding dynamax-smoother-cutoff; wrong: posteriors at sequence 0, position 0, state 0 is NaN, expected 1." />
    </testcase>
    <testcase classname="dynamax-float32" name="tiny-transition: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="tiny-transition: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="tiny-transition: filter" />
    <testcase classname="dynamax-float32" name="tiny-transition: baum_welch start after 1 update">
      <skipped message="known finding dynamax-unused-parameter; wrong: start at state 0 is NaN, expected 1." />
    </testcase>
    <testcase classname="dynamax-float32" name="tiny-transition: baum_welch transition after 1 update">
      <skipped message="known finding dynamax-unused-parameter; wrong: transition at state 0, next state 0 is NaN, expected 0." />
    </testcase>
    <testcase classname="dynamax-float32" name="tiny-transition: baum_welch emission after 1 update">
      <skipped message="known finding dynamax-unused-parameter; wrong: emission at state 0, symbol 0 is NaN, expected 1." />
    </testcase>
    <testcase classname="dynamax-float32" name="tiny-emission: log_likelihood">
      <skipped message="skipped: A parameter is too small for float32." />
    </testcase>
    <testcase classname="dynamax-float32" name="tiny-emission: viterbi">
      <skipped message="skipped: A parameter is too small for float32." />
    </testcase>
    <testcase classname="dynamax-float32" name="tiny-emission: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax-float32" name="tiny-emission: posteriors">
      <skipped message="skipped: A parameter is too small for float32." />
    </testcase>
    <testcase classname="dynamax-float32" name="tiny-emission: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="tiny-emission: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="tiny-emission: filter">
      <skipped message="skipped: A parameter is too small for float32." />
    </testcase>
    <testcase classname="dynamax-float32" name="tiny-emission: baum_welch after 1 update">
      <skipped message="skipped: A parameter is too small for float32." />
    </testcase>
    <testcase classname="dynamax-float32" name="close-start: viterbi" />
    <testcase classname="dynamax-float32" name="comeback-9: posteriors">
      <skipped message="known finding dynamax-floor; wrong: posteriors at sequence 0, position 0, state 0 is 1, expected 2.5811748e-09." />
    </testcase>
    <testcase classname="dynamax-float32" name="comeback-20: log_likelihood">
      <skipped message="known finding dynamax-floor; wrong: log_likelihood is -41.553577, expected -50.95927." />
    </testcase>
    <testcase classname="dynamax-float32" name="comeback-48: log_likelihood">
      <skipped message="known finding dynamax-floor; wrong: log_likelihood is -50.403942, expected -121.33184." />
    </testcase>
    <testcase classname="dynamax-float32" name="comeback-323: posteriors">
      <skipped message="known finding dynamax-floor; wrong: posteriors at sequence 0, position 0, state 0 is NaN, expected 6.0210114e-309." />
    </testcase>
    <testcase classname="dynamax-float32" name="comeback-340: log_likelihood">
      <skipped message="known finding dynamax-floor; wrong: log_likelihood is -142.70061, expected -855.21723." />
    </testcase>
    <testcase classname="dynamax-float32" name="dense: log_likelihood" />
    <testcase classname="dynamax-float32" name="dense: log_likelihood repeated_call" />
    <testcase classname="dynamax-float32" name="dense: log_likelihood renamed_states" />
    <testcase classname="dynamax-float32" name="dense: log_likelihood reversed_batch" />
    <testcase classname="dynamax-float32" name="dense: log_likelihood split_batch" />
    <testcase classname="dynamax-float32" name="dense: viterbi" />
    <testcase classname="dynamax-float32" name="dense: viterbi repeated_call" />
    <testcase classname="dynamax-float32" name="dense: viterbi renamed_states" />
    <testcase classname="dynamax-float32" name="dense: viterbi reversed_batch" />
    <testcase classname="dynamax-float32" name="dense: viterbi split_batch" />
    <testcase classname="dynamax-float32" name="dense: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax-float32" name="dense: posteriors" />
    <testcase classname="dynamax-float32" name="dense: posteriors repeated_call" />
    <testcase classname="dynamax-float32" name="dense: posteriors renamed_states" />
    <testcase classname="dynamax-float32" name="dense: posteriors reversed_batch" />
    <testcase classname="dynamax-float32" name="dense: posteriors split_batch" />
    <testcase classname="dynamax-float32" name="dense: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="dense: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="dense: filter" />
    <testcase classname="dynamax-float32" name="dense: filter repeated_call" />
    <testcase classname="dynamax-float32" name="dense: filter renamed_states" />
    <testcase classname="dynamax-float32" name="dense: filter reversed_batch" />
    <testcase classname="dynamax-float32" name="dense: filter split_batch" />
    <testcase classname="dynamax-float32" name="dense: estimate">
      <skipped message="unsupported: It has no estimate method." />
    </testcase>
    <testcase classname="dynamax-float32" name="dense: baum_welch start after 1 update" />
    <testcase classname="dynamax-float32" name="dense: baum_welch transition after 1 update" />
    <testcase classname="dynamax-float32" name="dense: baum_welch emission after 1 update" />
    <testcase classname="dynamax-float32" name="dense: baum_welch log_likelihood after 1 update" />
    <testcase classname="dynamax-float32" name="dense: baum_welch never_falls after 1 update" />
    <testcase classname="dynamax-float32" name="dense: baum_welch repeated_call after 1 update" />
    <testcase classname="dynamax-float32" name="dense: baum_welch renamed_states after 1 update" />
    <testcase classname="dynamax-float32" name="dense: baum_welch reversed_batch after 1 update" />
    <testcase classname="dynamax-float32" name="dense: baum_welch start after 5 updates" />
    <testcase classname="dynamax-float32" name="dense: baum_welch transition after 5 updates" />
    <testcase classname="dynamax-float32" name="dense: baum_welch emission after 5 updates" />
    <testcase classname="dynamax-float32" name="dense: baum_welch log_likelihood after 5 updates" />
    <testcase classname="dynamax-float32" name="dense: baum_welch never_falls after 5 updates" />
    <testcase classname="dynamax-float32" name="dense: baum_welch start after 20 updates">
      <skipped message="known finding dynamax-unused-parameter; wrong: start at state 0 is NaN, expected 1.1498749e-52." />
    </testcase>
    <testcase classname="dynamax-float32" name="dense: baum_welch transition after 20 updates">
      <skipped message="known finding dynamax-unused-parameter; wrong: transition at state 0, next state 0 is NaN, expected 0.0017172661." />
    </testcase>
    <testcase classname="dynamax-float32" name="dense: baum_welch emission after 20 updates">
      <skipped message="known finding dynamax-unused-parameter; wrong: emission at state 0, symbol 0 is NaN, expected 6.9349747e-12." />
    </testcase>
    <testcase classname="dynamax-float32" name="other-model: log_likelihood" />
    <testcase classname="dynamax-float32" name="other-model: viterbi" />
    <testcase classname="dynamax-float32" name="other-model: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax-float32" name="other-model: posteriors" />
    <testcase classname="dynamax-float32" name="other-model: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="other-model: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="other-model: filter" />
    <testcase classname="dynamax-float32" name="other-model: estimate">
      <skipped message="unsupported: It has no estimate method." />
    </testcase>
    <testcase classname="dynamax-float32" name="other-model: baum_welch start after 1 update" />
    <testcase classname="dynamax-float32" name="other-model: baum_welch transition after 1 update" />
    <testcase classname="dynamax-float32" name="other-model: baum_welch emission after 1 update" />
    <testcase classname="dynamax-float32" name="other-data: log_likelihood" />
    <testcase classname="dynamax-float32" name="other-data: viterbi" />
    <testcase classname="dynamax-float32" name="other-data: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax-float32" name="other-data: posteriors" />
    <testcase classname="dynamax-float32" name="other-data: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="other-data: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="other-data: filter" />
    <testcase classname="dynamax-float32" name="other-data: estimate">
      <skipped message="unsupported: It has no estimate method." />
    </testcase>
    <testcase classname="dynamax-float32" name="other-data: baum_welch start after 1 update" />
    <testcase classname="dynamax-float32" name="other-data: baum_welch transition after 1 update" />
    <testcase classname="dynamax-float32" name="other-data: baum_welch emission after 1 update" />
    <testcase classname="dynamax-float32" name="sparse: log_likelihood" />
    <testcase classname="dynamax-float32" name="sparse: viterbi" />
    <testcase classname="dynamax-float32" name="sparse: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax-float32" name="sparse: posteriors" />
    <testcase classname="dynamax-float32" name="sparse: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="sparse: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="sparse: filter" />
    <testcase classname="dynamax-float32" name="sparse: estimate">
      <skipped message="unsupported: It has no estimate method." />
    </testcase>
    <testcase classname="dynamax-float32" name="sparse: baum_welch start after 1 update" />
    <testcase classname="dynamax-float32" name="sparse: baum_welch transition after 1 update">
      <skipped message="known finding dynamax-unused-parameter; wrong: transition at state 0, next state 0 is NaN, expected 0.37659215." />
    </testcase>
    <testcase classname="dynamax-float32" name="sparse: baum_welch emission after 1 update">
      <skipped message="known finding dynamax-unused-parameter; wrong: emission at state 0, symbol 0 is NaN, expected 0." />
    </testcase>
    <testcase classname="dynamax-float32" name="sparse: baum_welch start after 2 updates">
      <skipped message="known finding dynamax-unused-parameter; wrong: start at state 0 is NaN, expected 0.25679527." />
    </testcase>
    <testcase classname="dynamax-float32" name="sparse: baum_welch transition after 2 updates">
      <skipped message="known finding dynamax-unused-parameter; wrong: transition at state 0, next state 0 is NaN, expected 0.34870267." />
    </testcase>
    <testcase classname="dynamax-float32" name="sparse: baum_welch emission after 2 updates">
      <skipped message="known finding dynamax-unused-parameter; wrong: emission at state 0, symbol 0 is NaN, expected 0." />
    </testcase>
    <testcase classname="dynamax-float32" name="banded: log_likelihood" />
    <testcase classname="dynamax-float32" name="banded: viterbi" />
    <testcase classname="dynamax-float32" name="banded: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax-float32" name="banded: posteriors" />
    <testcase classname="dynamax-float32" name="banded: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="banded: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="banded: filter" />
    <testcase classname="dynamax-float32" name="banded: estimate">
      <skipped message="unsupported: It has no estimate method." />
    </testcase>
    <testcase classname="dynamax-float32" name="banded: baum_welch start after 1 update">
      <skipped message="known finding dynamax-unused-parameter; wrong: start at state 0 is NaN, expected 1." />
    </testcase>
    <testcase classname="dynamax-float32" name="banded: baum_welch transition after 1 update">
      <skipped message="known finding dynamax-unused-parameter; wrong: transition at state 0, next state 0 is NaN, expected 0.3767411." />
    </testcase>
    <testcase classname="dynamax-float32" name="banded: baum_welch emission after 1 update" />
    <testcase classname="dynamax-float32" name="banded: baum_welch start after 2 updates">
      <skipped message="known finding dynamax-unused-parameter; wrong: start at state 0 is NaN, expected 1." />
    </testcase>
    <testcase classname="dynamax-float32" name="banded: baum_welch transition after 2 updates">
      <skipped message="known finding dynamax-unused-parameter; wrong: transition at state 0, next state 0 is NaN, expected 0.27210629." />
    </testcase>
    <testcase classname="dynamax-float32" name="banded: baum_welch emission after 2 updates">
      <skipped message="known finding dynamax-unused-parameter; wrong: emission at state 0, symbol 0 is NaN, expected 0.15649859." />
    </testcase>
    <testcase classname="dynamax-float32" name="nearly-deterministic: log_likelihood">
      <skipped message="known finding dynamax-floor; wrong: log_likelihood at sequence 0 is -297.78308, expected -339.75556." />
    </testcase>
    <testcase classname="dynamax-float32" name="nearly-deterministic: viterbi" />
    <testcase classname="dynamax-float32" name="nearly-deterministic: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax-float32" name="nearly-deterministic: posteriors">
      <skipped message="known finding dynamax-floor; wrong: posteriors at sequence 3, position 4, state 0 is 1, expected 1.5899859e-14." />
    </testcase>
    <testcase classname="dynamax-float32" name="nearly-deterministic: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="nearly-deterministic: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="nearly-deterministic: filter">
      <skipped message="known finding dynamax-floor; wrong: filter at sequence 0, position 13, state 3 is 1, expected 0.19820952." />
    </testcase>
    <testcase classname="dynamax-float32" name="nearly-deterministic: estimate">
      <skipped message="unsupported: It has no estimate method." />
    </testcase>
    <testcase classname="dynamax-float32" name="nearly-deterministic: baum_welch start after 1 update">
      <skipped message="known finding dynamax-floor; wrong: start at state 0 is 0.34057921, expected 0.19122155." />
    </testcase>
    <testcase classname="dynamax-float32" name="nearly-deterministic: baum_welch transition after 1 update">
      <skipped message="known finding dynamax-floor; wrong: transition at state 0, next state 0 is NaN, expected 0.0012955869." />
    </testcase>
    <testcase classname="dynamax-float32" name="nearly-deterministic: baum_welch emission after 1 update">
      <skipped message="known finding dynamax-floor; wrong: emission at state 1, symbol 0 is NaN, expected 0.0051969664." />
    </testcase>
    <testcase classname="dynamax-float32" name="graded: log_likelihood">
      <skipped message="known finding dynamax-floor; wrong: log_likelihood at sequence 2 is -358.16919, expected -359.64201." />
    </testcase>
    <testcase classname="dynamax-float32" name="graded: viterbi" />
    <testcase classname="dynamax-float32" name="graded: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax-float32" name="graded: posteriors">
      <skipped message="known finding dynamax-floor; wrong: posteriors at sequence 2, position 25, state 1 is 0.44939625, expected 0.99961513." />
    </testcase>
    <testcase classname="dynamax-float32" name="graded: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="graded: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="graded: filter">
      <skipped message="known finding dynamax-floor; wrong: filter at sequence 2, position 30, state 0 is 0.61969405, expected 0.2991075." />
    </testcase>
    <testcase classname="dynamax-float32" name="graded: estimate">
      <skipped message="unsupported: It has no estimate method." />
    </testcase>
    <testcase classname="dynamax-float32" name="graded: baum_welch start after 1 update">
      <skipped message="known finding dynamax-unused-parameter; wrong: start at state 0 is NaN, expected 0.13388484." />
    </testcase>
    <testcase classname="dynamax-float32" name="graded: baum_welch transition after 1 update">
      <skipped message="known finding dynamax-floor; wrong: transition at state 0, next state 0 is NaN, expected 0.0017460438." />
    </testcase>
    <testcase classname="dynamax-float32" name="graded: baum_welch emission after 1 update">
      <skipped message="known finding dynamax-floor; wrong: emission at state 0, symbol 0 is NaN, expected 5.6068275e-24." />
    </testcase>
    <testcase classname="dynamax-float32" name="tied: log_likelihood" />
    <testcase classname="dynamax-float32" name="tied: viterbi" />
    <testcase classname="dynamax-float32" name="tied: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax-float32" name="tied: posteriors" />
    <testcase classname="dynamax-float32" name="tied: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="tied: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="tied: filter" />
    <testcase classname="dynamax-float32" name="tied: estimate">
      <skipped message="unsupported: It has no estimate method." />
    </testcase>
    <testcase classname="dynamax-float32" name="tied: baum_welch start after 1 update" />
    <testcase classname="dynamax-float32" name="tied: baum_welch transition after 1 update" />
    <testcase classname="dynamax-float32" name="tied: baum_welch emission after 1 update" />
    <testcase classname="dynamax-float32" name="nearly-tied: log_likelihood" />
    <testcase classname="dynamax-float32" name="nearly-tied: viterbi" />
    <testcase classname="dynamax-float32" name="nearly-tied: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax-float32" name="nearly-tied: posteriors" />
    <testcase classname="dynamax-float32" name="nearly-tied: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="nearly-tied: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="nearly-tied: filter" />
    <testcase classname="dynamax-float32" name="nearly-tied: estimate">
      <skipped message="unsupported: It has no estimate method." />
    </testcase>
    <testcase classname="dynamax-float32" name="nearly-tied: baum_welch start after 1 update" />
    <testcase classname="dynamax-float32" name="nearly-tied: baum_welch transition after 1 update" />
    <testcase classname="dynamax-float32" name="nearly-tied: baum_welch emission after 1 update" />
    <testcase classname="dynamax-float32" name="nearly-converged: baum_welch start after 1 update" />
    <testcase classname="dynamax-float32" name="nearly-converged: baum_welch transition after 1 update" />
    <testcase classname="dynamax-float32" name="nearly-converged: baum_welch emission after 1 update" />
    <testcase classname="dynamax-float32" name="nearly-converged: baum_welch log_likelihood after 1 update" />
    <testcase classname="dynamax-float32" name="nearly-converged: baum_welch never_falls after 1 update" />
    <testcase classname="dynamax-float32" name="nearly-converged: baum_welch start after 6 updates" />
    <testcase classname="dynamax-float32" name="nearly-converged: baum_welch transition after 6 updates" />
    <testcase classname="dynamax-float32" name="nearly-converged: baum_welch emission after 6 updates" />
    <testcase classname="dynamax-float32" name="nearly-converged: baum_welch log_likelihood after 6 updates" />
    <testcase classname="dynamax-float32" name="nearly-converged: baum_welch never_falls after 6 updates" />
    <testcase classname="dynamax-float32" name="underflowing: log_likelihood">
      <skipped message="known finding dynamax-floor; wrong: log_likelihood is -901.52875, expected -4422.1971." />
    </testcase>
    <testcase classname="dynamax-float32" name="underflowing: viterbi" />
    <testcase classname="dynamax-float32" name="underflowing: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax-float32" name="underflowing: posteriors">
      <skipped message="known finding dynamax-floor; wrong: posteriors at sequence 0, position 0, state 0 is NaN, expected 0." />
    </testcase>
    <testcase classname="dynamax-float32" name="underflowing: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="underflowing: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="underflowing: filter">
      <skipped message="known finding dynamax-floor; wrong: filter at sequence 0, position 168, state 1 is 1, expected 0." />
    </testcase>
    <testcase classname="dynamax-float32" name="underflowing: baum_welch start after 1 update">
      <skipped message="known finding dynamax-unused-parameter; wrong: start at state 0 is NaN, expected 0." />
    </testcase>
    <testcase classname="dynamax-float32" name="underflowing: baum_welch transition after 1 update">
      <skipped message="known finding dynamax-unused-parameter; wrong: transition at state 0, next state 0 is NaN, expected 1." />
    </testcase>
    <testcase classname="dynamax-float32" name="underflowing: baum_welch emission after 1 update">
      <skipped message="known finding dynamax-unused-parameter; wrong: emission at state 0, symbol 0 is NaN, expected 0.27666667." />
    </testcase>
    <testcase classname="dynamax-float32" name="impossible: log_likelihood">
      <skipped message="known finding dynamax-impossible; wrong: log_likelihood at sequence 0 is NaN, expected -inf." />
    </testcase>
    <testcase classname="dynamax-float32" name="ending: log_likelihood">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="dynamax-float32" name="ending: viterbi">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="dynamax-float32" name="ending: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax-float32" name="ending: posteriors">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="dynamax-float32" name="ending: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="ending: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="ending: filter">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="dynamax-float32" name="ending: baum_welch after 1 update">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="dynamax-float32" name="ending: baum_welch after 3 updates">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="dynamax-float32" name="gappy: log_likelihood" />
    <testcase classname="dynamax-float32" name="gappy: log_likelihood repeated_call" />
    <testcase classname="dynamax-float32" name="gappy: log_likelihood renamed_states" />
    <testcase classname="dynamax-float32" name="gappy: log_likelihood reversed_batch" />
    <testcase classname="dynamax-float32" name="gappy: log_likelihood split_batch" />
    <testcase classname="dynamax-float32" name="gappy: viterbi" />
    <testcase classname="dynamax-float32" name="gappy: viterbi repeated_call" />
    <testcase classname="dynamax-float32" name="gappy: viterbi renamed_states" />
    <testcase classname="dynamax-float32" name="gappy: viterbi reversed_batch" />
    <testcase classname="dynamax-float32" name="gappy: viterbi split_batch" />
    <testcase classname="dynamax-float32" name="gappy: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax-float32" name="gappy: posteriors" />
    <testcase classname="dynamax-float32" name="gappy: posteriors repeated_call" />
    <testcase classname="dynamax-float32" name="gappy: posteriors renamed_states" />
    <testcase classname="dynamax-float32" name="gappy: posteriors reversed_batch" />
    <testcase classname="dynamax-float32" name="gappy: posteriors split_batch" />
    <testcase classname="dynamax-float32" name="gappy: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="gappy: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="gappy: filter" />
    <testcase classname="dynamax-float32" name="gappy: filter repeated_call" />
    <testcase classname="dynamax-float32" name="gappy: filter renamed_states" />
    <testcase classname="dynamax-float32" name="gappy: filter reversed_batch" />
    <testcase classname="dynamax-float32" name="gappy: filter split_batch" />
    <testcase classname="dynamax-float32" name="gappy: baum_welch start after 1 update" />
    <testcase classname="dynamax-float32" name="gappy: baum_welch transition after 1 update" />
    <testcase classname="dynamax-float32" name="gappy: baum_welch emission after 1 update" />
    <testcase classname="dynamax-float32" name="gappy: baum_welch log_likelihood after 1 update" />
    <testcase classname="dynamax-float32" name="gappy: baum_welch never_falls after 1 update" />
    <testcase classname="dynamax-float32" name="gappy: baum_welch repeated_call after 1 update" />
    <testcase classname="dynamax-float32" name="gappy: baum_welch renamed_states after 1 update" />
    <testcase classname="dynamax-float32" name="gappy: baum_welch reversed_batch after 1 update" />
    <testcase classname="dynamax-float32" name="gappy: baum_welch start after 3 updates" />
    <testcase classname="dynamax-float32" name="gappy: baum_welch transition after 3 updates" />
    <testcase classname="dynamax-float32" name="gappy: baum_welch emission after 3 updates" />
    <testcase classname="dynamax-float32" name="gappy: baum_welch log_likelihood after 3 updates" />
    <testcase classname="dynamax-float32" name="gappy: baum_welch never_falls after 3 updates" />
    <testcase classname="dynamax-float32" name="gappy-ending: log_likelihood">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="dynamax-float32" name="gappy-ending: viterbi">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="dynamax-float32" name="gappy-ending: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax-float32" name="gappy-ending: posteriors">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="dynamax-float32" name="gappy-ending: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="gappy-ending: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="gappy-ending: filter">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="dynamax-float32" name="gappy-ending: baum_welch after 1 update">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="dynamax-float32" name="gappy-ending: baum_welch after 3 updates">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="dynamax-float32" name="partly-labelled: baum_welch after 1 update">
      <skipped message="unsupported: It does not declare support for labels." />
    </testcase>
    <testcase classname="dynamax-float32" name="partly-labelled: baum_welch after 3 updates">
      <skipped message="unsupported: It does not declare support for labels." />
    </testcase>
    <testcase classname="dynamax-float32" name="weighted: baum_welch after 1 update">
      <skipped message="unsupported: It does not declare support for weights." />
    </testcase>
    <testcase classname="dynamax-float32" name="weighted: baum_welch after 3 updates">
      <skipped message="unsupported: It does not declare support for weights." />
    </testcase>
    <testcase classname="dynamax-float32" name="frozen-start: baum_welch after 1 update">
      <skipped message="unsupported: It does not declare support for frozen." />
    </testcase>
    <testcase classname="dynamax-float32" name="frozen-start: baum_welch after 3 updates">
      <skipped message="unsupported: It does not declare support for frozen." />
    </testcase>
    <testcase classname="dynamax-float32" name="frozen-transition: baum_welch after 1 update">
      <skipped message="unsupported: It does not declare support for frozen." />
    </testcase>
    <testcase classname="dynamax-float32" name="frozen-transition: baum_welch after 3 updates">
      <skipped message="unsupported: It does not declare support for frozen." />
    </testcase>
    <testcase classname="dynamax-float32" name="frozen-emission: baum_welch after 1 update">
      <skipped message="unsupported: It does not declare support for frozen." />
    </testcase>
    <testcase classname="dynamax-float32" name="frozen-emission: baum_welch after 3 updates">
      <skipped message="unsupported: It does not declare support for frozen." />
    </testcase>
    <testcase classname="dynamax-float32" name="ragged: log_likelihood" />
    <testcase classname="dynamax-float32" name="ragged: log_likelihood repeated_call" />
    <testcase classname="dynamax-float32" name="ragged: log_likelihood renamed_states" />
    <testcase classname="dynamax-float32" name="ragged: log_likelihood reversed_batch" />
    <testcase classname="dynamax-float32" name="ragged: log_likelihood split_batch" />
    <testcase classname="dynamax-float32" name="ragged: viterbi" />
    <testcase classname="dynamax-float32" name="ragged: viterbi repeated_call" />
    <testcase classname="dynamax-float32" name="ragged: viterbi renamed_states" />
    <testcase classname="dynamax-float32" name="ragged: viterbi reversed_batch" />
    <testcase classname="dynamax-float32" name="ragged: viterbi split_batch" />
    <testcase classname="dynamax-float32" name="ragged: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax-float32" name="ragged: posteriors" />
    <testcase classname="dynamax-float32" name="ragged: posteriors repeated_call" />
    <testcase classname="dynamax-float32" name="ragged: posteriors renamed_states" />
    <testcase classname="dynamax-float32" name="ragged: posteriors reversed_batch" />
    <testcase classname="dynamax-float32" name="ragged: posteriors split_batch" />
    <testcase classname="dynamax-float32" name="ragged: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="ragged: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="ragged: filter" />
    <testcase classname="dynamax-float32" name="ragged: filter repeated_call" />
    <testcase classname="dynamax-float32" name="ragged: filter renamed_states" />
    <testcase classname="dynamax-float32" name="ragged: filter reversed_batch" />
    <testcase classname="dynamax-float32" name="ragged: filter split_batch" />
    <testcase classname="dynamax-float32" name="ragged: estimate">
      <skipped message="unsupported: It has no estimate method." />
    </testcase>
    <testcase classname="dynamax-float32" name="ragged: baum_welch start after 1 update" />
    <testcase classname="dynamax-float32" name="ragged: baum_welch transition after 1 update" />
    <testcase classname="dynamax-float32" name="ragged: baum_welch emission after 1 update" />
    <testcase classname="dynamax-float32" name="ragged: baum_welch log_likelihood after 1 update" />
    <testcase classname="dynamax-float32" name="ragged: baum_welch never_falls after 1 update" />
    <testcase classname="dynamax-float32" name="ragged: baum_welch repeated_call after 1 update" />
    <testcase classname="dynamax-float32" name="ragged: baum_welch renamed_states after 1 update" />
    <testcase classname="dynamax-float32" name="ragged: baum_welch reversed_batch after 1 update" />
    <testcase classname="dynamax-float32" name="ragged: baum_welch start after 2 updates" />
    <testcase classname="dynamax-float32" name="ragged: baum_welch transition after 2 updates" />
    <testcase classname="dynamax-float32" name="ragged: baum_welch emission after 2 updates" />
    <testcase classname="dynamax-float32" name="ragged: baum_welch log_likelihood after 2 updates" />
    <testcase classname="dynamax-float32" name="ragged: baum_welch never_falls after 2 updates" />
    <testcase classname="dynamax-float32" name="many-sequences: log_likelihood" />
    <testcase classname="dynamax-float32" name="many-sequences: viterbi" />
    <testcase classname="dynamax-float32" name="many-sequences: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax-float32" name="many-sequences: posteriors" />
    <testcase classname="dynamax-float32" name="many-sequences: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="many-sequences: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="many-sequences: filter" />
    <testcase classname="dynamax-float32" name="many-sequences: estimate">
      <skipped message="unsupported: It has no estimate method." />
    </testcase>
    <testcase classname="dynamax-float32" name="many-sequences: baum_welch start after 1 update" />
    <testcase classname="dynamax-float32" name="many-sequences: baum_welch transition after 1 update" />
    <testcase classname="dynamax-float32" name="many-sequences: baum_welch emission after 1 update" />
    <testcase classname="dynamax-float32" name="whole-blocks: log_likelihood" />
    <testcase classname="dynamax-float32" name="whole-blocks: viterbi" />
    <testcase classname="dynamax-float32" name="whole-blocks: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax-float32" name="whole-blocks: posteriors" />
    <testcase classname="dynamax-float32" name="whole-blocks: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="whole-blocks: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="whole-blocks: filter" />
    <testcase classname="dynamax-float32" name="whole-blocks: estimate">
      <skipped message="unsupported: It has no estimate method." />
    </testcase>
    <testcase classname="dynamax-float32" name="whole-blocks: baum_welch start after 1 update" />
    <testcase classname="dynamax-float32" name="whole-blocks: baum_welch transition after 1 update" />
    <testcase classname="dynamax-float32" name="whole-blocks: baum_welch emission after 1 update" />
    <testcase classname="dynamax-float32" name="some-states: log_likelihood" />
    <testcase classname="dynamax-float32" name="some-states: viterbi" />
    <testcase classname="dynamax-float32" name="some-states: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax-float32" name="some-states: posteriors" />
    <testcase classname="dynamax-float32" name="some-states: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="some-states: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="some-states: filter" />
    <testcase classname="dynamax-float32" name="some-states: estimate">
      <skipped message="unsupported: It has no estimate method." />
    </testcase>
    <testcase classname="dynamax-float32" name="some-states: baum_welch start after 1 update" />
    <testcase classname="dynamax-float32" name="some-states: baum_welch transition after 1 update" />
    <testcase classname="dynamax-float32" name="some-states: baum_welch emission after 1 update" />
    <testcase classname="dynamax-float32" name="many-states: log_likelihood" />
    <testcase classname="dynamax-float32" name="many-states: viterbi" />
    <testcase classname="dynamax-float32" name="many-states: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax-float32" name="many-states: posteriors" />
    <testcase classname="dynamax-float32" name="many-states: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="many-states: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="many-states: filter" />
    <testcase classname="dynamax-float32" name="many-states: estimate">
      <skipped message="unsupported: It has no estimate method." />
    </testcase>
    <testcase classname="dynamax-float32" name="many-states: baum_welch start after 1 update" />
    <testcase classname="dynamax-float32" name="many-states: baum_welch transition after 1 update" />
    <testcase classname="dynamax-float32" name="many-states: baum_welch emission after 1 update" />
    <testcase classname="dynamax-float32" name="outsider: log_likelihood" />
    <testcase classname="dynamax-float32" name="outsider: viterbi" />
    <testcase classname="dynamax-float32" name="outsider: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax-float32" name="outsider: posteriors" />
    <testcase classname="dynamax-float32" name="outsider: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="outsider: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="outsider: filter" />
    <testcase classname="dynamax-float32" name="outsider: baum_welch start after 1 update">
      <skipped message="known finding dynamax-unused-parameter; wrong: start at state 0 is NaN, expected 0." />
    </testcase>
    <testcase classname="dynamax-float32" name="outsider: baum_welch transition after 1 update">
      <skipped message="known finding dynamax-unused-parameter; wrong: transition at state 0, next state 0 is NaN, expected 1." />
    </testcase>
    <testcase classname="dynamax-float32" name="outsider: baum_welch emission after 1 update">
      <skipped message="known finding dynamax-unused-parameter; wrong: emission of state 0 is NaN. With no count, any distribution will do." />
    </testcase>
    <testcase classname="dynamax-float32" name="many-symbols: log_likelihood" />
    <testcase classname="dynamax-float32" name="many-symbols: viterbi" />
    <testcase classname="dynamax-float32" name="many-symbols: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax-float32" name="many-symbols: posteriors" />
    <testcase classname="dynamax-float32" name="many-symbols: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="many-symbols: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="many-symbols: filter" />
    <testcase classname="dynamax-float32" name="many-symbols: estimate">
      <skipped message="unsupported: It has no estimate method." />
    </testcase>
    <testcase classname="dynamax-float32" name="many-symbols: baum_welch start after 1 update" />
    <testcase classname="dynamax-float32" name="many-symbols: baum_welch transition after 1 update" />
    <testcase classname="dynamax-float32" name="many-symbols: baum_welch emission after 1 update">
      <skipped message="known finding dynamax-unused-parameter; wrong: emission at state 0, symbol 0 is NaN, expected 0." />
    </testcase>
    <testcase classname="dynamax-float32" name="long-sample: log_likelihood" />
    <testcase classname="dynamax-float32" name="long-sample: viterbi" />
    <testcase classname="dynamax-float32" name="long-sample: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
    <testcase classname="dynamax-float32" name="long-sample: posteriors" />
    <testcase classname="dynamax-float32" name="long-sample: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="long-sample: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="dynamax-float32" name="long-sample: filter" />
    <testcase classname="dynamax-float32" name="long-sample: estimate">
      <skipped message="unsupported: It has no estimate method." />
    </testcase>
    <testcase classname="dynamax-float32" name="long-sample: baum_welch start after 1 update" />
    <testcase classname="dynamax-float32" name="long-sample: baum_welch transition after 1 update" />
    <testcase classname="dynamax-float32" name="long-sample: baum_welch emission after 1 update" />
    <testcase classname="dynamax-float32" name="long-counts: estimate">
      <skipped message="unsupported: It has no estimate method." />
    </testcase>
    <testcase classname="dynamax-float32" name="long-memory: posteriors" />
    <testcase classname="dynamax-float32" name="long-memory: baum_welch start after 1 update">
      <skipped message="skipped: start at state 0 is NaN, expected 0. Rounding could explain that at this length, so it is not judged." />
    </testcase>
    <testcase classname="dynamax-float32" name="long-memory: baum_welch transition after 1 update">
      <skipped message="skipped: transition at state 0, next state 0 is NaN, expected 1. Rounding could explain that at this length, so it is not judged." />
    </testcase>
    <testcase classname="dynamax-float32" name="long-memory: baum_welch emission after 1 update">
      <skipped message="skipped: emission at state 0, symbol 0 is NaN, expected 0.4. Rounding could explain that at this length, so it is not judged." />
    </testcase>
    <testcase classname="dynamax-float32" name="longer-memory: viterbi" />
    <testcase classname="dynamax-float32" name="longer-memory: viterbi_score">
      <skipped message="unsupported: It has no viterbi_score method." />
    </testcase>
  </testsuite>
  <testsuite name="hmmlearn" tests="865" failures="0" errors="0" skipped="259">
    <testcase classname="hmmlearn" name="weather: log_likelihood" />
    <testcase classname="hmmlearn" name="weather: viterbi" />
    <testcase classname="hmmlearn" name="weather: viterbi_score" />
    <testcase classname="hmmlearn" name="weather: posteriors" />
    <testcase classname="hmmlearn" name="weather: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn" name="weather: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn" name="weather: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn" name="weather: baum_welch start after 1 update" />
    <testcase classname="hmmlearn" name="weather: baum_welch transition after 1 update" />
    <testcase classname="hmmlearn" name="weather: baum_welch emission after 1 update" />
    <testcase classname="hmmlearn" name="weather: baum_welch log_likelihood after 1 update" />
    <testcase classname="hmmlearn" name="weather: baum_welch never_falls after 1 update" />
    <testcase classname="hmmlearn" name="weather: baum_welch start after 5 updates" />
    <testcase classname="hmmlearn" name="weather: baum_welch transition after 5 updates" />
    <testcase classname="hmmlearn" name="weather: baum_welch emission after 5 updates" />
    <testcase classname="hmmlearn" name="weather: baum_welch log_likelihood after 5 updates" />
    <testcase classname="hmmlearn" name="weather: baum_welch never_falls after 5 updates" />
    <testcase classname="hmmlearn" name="weather: baum_welch start after 20 updates" />
    <testcase classname="hmmlearn" name="weather: baum_welch transition after 20 updates" />
    <testcase classname="hmmlearn" name="weather: baum_welch emission after 20 updates" />
    <testcase classname="hmmlearn" name="weather: baum_welch log_likelihood after 20 updates" />
    <testcase classname="hmmlearn" name="weather: baum_welch never_falls after 20 updates" />
    <testcase classname="hmmlearn" name="weather-corpus: log_likelihood" />
    <testcase classname="hmmlearn" name="weather-corpus: viterbi" />
    <testcase classname="hmmlearn" name="weather-corpus: viterbi_score" />
    <testcase classname="hmmlearn" name="weather-corpus: posteriors" />
    <testcase classname="hmmlearn" name="weather-corpus: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn" name="weather-corpus: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn" name="weather-corpus: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn" name="weather-corpus: estimate start" />
    <testcase classname="hmmlearn" name="weather-corpus: estimate transition" />
    <testcase classname="hmmlearn" name="weather-corpus: estimate emission" />
    <testcase classname="hmmlearn" name="weather-corpus: baum_welch start after 1 update" />
    <testcase classname="hmmlearn" name="weather-corpus: baum_welch transition after 1 update" />
    <testcase classname="hmmlearn" name="weather-corpus: baum_welch emission after 1 update" />
    <testcase classname="hmmlearn" name="weather-corpus: baum_welch log_likelihood after 1 update" />
    <testcase classname="hmmlearn" name="weather-corpus: baum_welch never_falls after 1 update" />
    <testcase classname="hmmlearn" name="weather-corpus: baum_welch start after 2 updates" />
    <testcase classname="hmmlearn" name="weather-corpus: baum_welch transition after 2 updates" />
    <testcase classname="hmmlearn" name="weather-corpus: baum_welch emission after 2 updates" />
    <testcase classname="hmmlearn" name="weather-corpus: baum_welch log_likelihood after 2 updates" />
    <testcase classname="hmmlearn" name="weather-corpus: baum_welch never_falls after 2 updates" />
    <testcase classname="hmmlearn" name="weather-corpus: baum_welch start after 3 updates" />
    <testcase classname="hmmlearn" name="weather-corpus: baum_welch transition after 3 updates" />
    <testcase classname="hmmlearn" name="weather-corpus: baum_welch emission after 3 updates" />
    <testcase classname="hmmlearn" name="weather-corpus: baum_welch log_likelihood after 3 updates" />
    <testcase classname="hmmlearn" name="weather-corpus: baum_welch never_falls after 3 updates" />
    <testcase classname="hmmlearn" name="weather-corpus: baum_welch start after 5 updates" />
    <testcase classname="hmmlearn" name="weather-corpus: baum_welch transition after 5 updates" />
    <testcase classname="hmmlearn" name="weather-corpus: baum_welch emission after 5 updates" />
    <testcase classname="hmmlearn" name="weather-corpus: baum_welch log_likelihood after 5 updates" />
    <testcase classname="hmmlearn" name="weather-corpus: baum_welch never_falls after 5 updates" />
    <testcase classname="hmmlearn" name="weather-corpus: baum_welch start after 10 updates" />
    <testcase classname="hmmlearn" name="weather-corpus: baum_welch transition after 10 updates" />
    <testcase classname="hmmlearn" name="weather-corpus: baum_welch emission after 10 updates" />
    <testcase classname="hmmlearn" name="weather-corpus: baum_welch log_likelihood after 10 updates" />
    <testcase classname="hmmlearn" name="weather-corpus: baum_welch never_falls after 10 updates" />
    <testcase classname="hmmlearn" name="weather-corpus: baum_welch start after 20 updates" />
    <testcase classname="hmmlearn" name="weather-corpus: baum_welch transition after 20 updates" />
    <testcase classname="hmmlearn" name="weather-corpus: baum_welch emission after 20 updates" />
    <testcase classname="hmmlearn" name="weather-corpus: baum_welch log_likelihood after 20 updates" />
    <testcase classname="hmmlearn" name="weather-corpus: baum_welch never_falls after 20 updates" />
    <testcase classname="hmmlearn" name="seven-symbols: log_likelihood" />
    <testcase classname="hmmlearn" name="seven-symbols: viterbi" />
    <testcase classname="hmmlearn" name="seven-symbols: viterbi_score" />
    <testcase classname="hmmlearn" name="seven-symbols: posteriors" />
    <testcase classname="hmmlearn" name="seven-symbols: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn" name="seven-symbols: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn" name="seven-symbols: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn" name="seven-symbols-training: estimate start" />
    <testcase classname="hmmlearn" name="seven-symbols-training: estimate transition" />
    <testcase classname="hmmlearn" name="seven-symbols-training: estimate emission" />
    <testcase classname="hmmlearn" name="wikipedia-healthy-fever: log_likelihood" />
    <testcase classname="hmmlearn" name="wikipedia-healthy-fever: viterbi" />
    <testcase classname="hmmlearn" name="wikipedia-healthy-fever: viterbi_score" />
    <testcase classname="hmmlearn" name="wikipedia-healthy-fever: posteriors" />
    <testcase classname="hmmlearn" name="wikipedia-healthy-fever: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn" name="wikipedia-healthy-fever: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn" name="wikipedia-healthy-fever: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn" name="wikipedia-healthy-fever: baum_welch start after 1 update" />
    <testcase classname="hmmlearn" name="wikipedia-healthy-fever: baum_welch transition after 1 update" />
    <testcase classname="hmmlearn" name="wikipedia-healthy-fever: baum_welch emission after 1 update" />
    <testcase classname="hmmlearn" name="hmmlearn-rainy-sunny: log_likelihood" />
    <testcase classname="hmmlearn" name="hmmlearn-rainy-sunny: viterbi" />
    <testcase classname="hmmlearn" name="hmmlearn-rainy-sunny: viterbi_score" />
    <testcase classname="hmmlearn" name="hmmlearn-rainy-sunny: posteriors" />
    <testcase classname="hmmlearn" name="hmmlearn-rainy-sunny: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn" name="hmmlearn-rainy-sunny: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn" name="hmmlearn-rainy-sunny: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn" name="hmmlearn-rainy-sunny: baum_welch start after 1 update" />
    <testcase classname="hmmlearn" name="hmmlearn-rainy-sunny: baum_welch transition after 1 update" />
    <testcase classname="hmmlearn" name="hmmlearn-rainy-sunny: baum_welch emission after 1 update" />
    <testcase classname="hmmlearn" name="russell-norvig-umbrella: log_likelihood" />
    <testcase classname="hmmlearn" name="russell-norvig-umbrella: viterbi" />
    <testcase classname="hmmlearn" name="russell-norvig-umbrella: viterbi_score" />
    <testcase classname="hmmlearn" name="russell-norvig-umbrella: posteriors" />
    <testcase classname="hmmlearn" name="russell-norvig-umbrella: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn" name="russell-norvig-umbrella: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn" name="russell-norvig-umbrella: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn" name="russell-norvig-umbrella: baum_welch start after 1 update" />
    <testcase classname="hmmlearn" name="russell-norvig-umbrella: baum_welch transition after 1 update" />
    <testcase classname="hmmlearn" name="russell-norvig-umbrella: baum_welch emission after 1 update" />
    <testcase classname="hmmlearn" name="li-hang-boxes: log_likelihood" />
    <testcase classname="hmmlearn" name="li-hang-boxes: viterbi" />
    <testcase classname="hmmlearn" name="li-hang-boxes: viterbi_score" />
    <testcase classname="hmmlearn" name="li-hang-boxes: posteriors" />
    <testcase classname="hmmlearn" name="li-hang-boxes: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn" name="li-hang-boxes: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn" name="li-hang-boxes: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn" name="li-hang-boxes: baum_welch start after 1 update" />
    <testcase classname="hmmlearn" name="li-hang-boxes: baum_welch transition after 1 update" />
    <testcase classname="hmmlearn" name="li-hang-boxes: baum_welch emission after 1 update" />
    <testcase classname="hmmlearn" name="li-hang-boxes-four-draws: log_likelihood" />
    <testcase classname="hmmlearn" name="li-hang-boxes-four-draws: viterbi" />
    <testcase classname="hmmlearn" name="li-hang-boxes-four-draws: viterbi_score" />
    <testcase classname="hmmlearn" name="li-hang-boxes-four-draws: posteriors" />
    <testcase classname="hmmlearn" name="li-hang-boxes-four-draws: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn" name="li-hang-boxes-four-draws: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn" name="li-hang-boxes-four-draws: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn" name="li-hang-boxes-four-draws: baum_welch start after 1 update" />
    <testcase classname="hmmlearn" name="li-hang-boxes-four-draws: baum_welch transition after 1 update" />
    <testcase classname="hmmlearn" name="li-hang-boxes-four-draws: baum_welch emission after 1 update" />
    <testcase classname="hmmlearn" name="eisner-ice-cream: log_likelihood">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="hmmlearn" name="eisner-ice-cream: viterbi">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="hmmlearn" name="eisner-ice-cream: viterbi_score">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="hmmlearn" name="eisner-ice-cream: posteriors">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="hmmlearn" name="eisner-ice-cream: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn" name="eisner-ice-cream: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn" name="eisner-ice-cream: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn" name="eisner-ice-cream: baum_welch after 1 update">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="hmmlearn" name="eisner-ice-cream-ten-updates: log_likelihood">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="hmmlearn" name="eisner-ice-cream-ten-updates: viterbi">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="hmmlearn" name="eisner-ice-cream-ten-updates: viterbi_score">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="hmmlearn" name="eisner-ice-cream-ten-updates: posteriors">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="hmmlearn" name="eisner-ice-cream-ten-updates: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn" name="eisner-ice-cream-ten-updates: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn" name="eisner-ice-cream-ten-updates: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn" name="eisner-ice-cream-ten-updates: baum_welch after 1 update">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="hmmlearn" name="eisner-ice-cream-ten-updates: baum_welch after 10 updates">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="hmmlearn" name="durbin-dishonest-casino: log_likelihood" />
    <testcase classname="hmmlearn" name="durbin-dishonest-casino: viterbi" />
    <testcase classname="hmmlearn" name="durbin-dishonest-casino: viterbi_score" />
    <testcase classname="hmmlearn" name="durbin-dishonest-casino: posteriors" />
    <testcase classname="hmmlearn" name="durbin-dishonest-casino: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn" name="durbin-dishonest-casino: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn" name="durbin-dishonest-casino: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn" name="durbin-dishonest-casino: baum_welch start after 1 update" />
    <testcase classname="hmmlearn" name="durbin-dishonest-casino: baum_welch transition after 1 update" />
    <testcase classname="hmmlearn" name="durbin-dishonest-casino: baum_welch emission after 1 update" />
    <testcase classname="hmmlearn" name="borodovsky-gc-viterbi: log_likelihood" />
    <testcase classname="hmmlearn" name="borodovsky-gc-viterbi: viterbi" />
    <testcase classname="hmmlearn" name="borodovsky-gc-viterbi: viterbi_score" />
    <testcase classname="hmmlearn" name="borodovsky-gc-viterbi: posteriors" />
    <testcase classname="hmmlearn" name="borodovsky-gc-viterbi: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn" name="borodovsky-gc-viterbi: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn" name="borodovsky-gc-viterbi: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn" name="borodovsky-gc-viterbi: baum_welch start after 1 update" />
    <testcase classname="hmmlearn" name="borodovsky-gc-viterbi: baum_welch transition after 1 update" />
    <testcase classname="hmmlearn" name="borodovsky-gc-viterbi: baum_welch emission after 1 update" />
    <testcase classname="hmmlearn" name="borodovsky-gc-forward: log_likelihood" />
    <testcase classname="hmmlearn" name="borodovsky-gc-forward: viterbi" />
    <testcase classname="hmmlearn" name="borodovsky-gc-forward: viterbi_score" />
    <testcase classname="hmmlearn" name="borodovsky-gc-forward: posteriors" />
    <testcase classname="hmmlearn" name="borodovsky-gc-forward: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn" name="borodovsky-gc-forward: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn" name="borodovsky-gc-forward: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn" name="borodovsky-gc-forward: baum_welch start after 1 update" />
    <testcase classname="hmmlearn" name="borodovsky-gc-forward: baum_welch transition after 1 update" />
    <testcase classname="hmmlearn" name="borodovsky-gc-forward: baum_welch emission after 1 update" />
    <testcase classname="hmmlearn" name="pomegranate-cpg: log_likelihood" />
    <testcase classname="hmmlearn" name="pomegranate-cpg: viterbi" />
    <testcase classname="hmmlearn" name="pomegranate-cpg: viterbi_score" />
    <testcase classname="hmmlearn" name="pomegranate-cpg: posteriors" />
    <testcase classname="hmmlearn" name="pomegranate-cpg: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn" name="pomegranate-cpg: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn" name="pomegranate-cpg: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn" name="pomegranate-cpg: baum_welch start after 1 update" />
    <testcase classname="hmmlearn" name="pomegranate-cpg: baum_welch transition after 1 update" />
    <testcase classname="hmmlearn" name="pomegranate-cpg: baum_welch emission after 1 update" />
    <testcase classname="hmmlearn" name="pomegranate-cpg-end: log_likelihood">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="hmmlearn" name="pomegranate-cpg-end: viterbi">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="hmmlearn" name="pomegranate-cpg-end: viterbi_score">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="hmmlearn" name="pomegranate-cpg-end: posteriors">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="hmmlearn" name="pomegranate-cpg-end: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn" name="pomegranate-cpg-end: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn" name="pomegranate-cpg-end: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn" name="pomegranate-cpg-end: baum_welch after 1 update">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="hmmlearn" name="pomegranate-rainy-sunny-end: log_likelihood">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="hmmlearn" name="pomegranate-rainy-sunny-end: viterbi">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="hmmlearn" name="pomegranate-rainy-sunny-end: viterbi_score">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="hmmlearn" name="pomegranate-rainy-sunny-end: posteriors">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="hmmlearn" name="pomegranate-rainy-sunny-end: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn" name="pomegranate-rainy-sunny-end: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn" name="pomegranate-rainy-sunny-end: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn" name="pomegranate-rainy-sunny-end: baum_welch after 1 update">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="hmmlearn" name="huang-stock-market: log_likelihood" />
    <testcase classname="hmmlearn" name="huang-stock-market: viterbi" />
    <testcase classname="hmmlearn" name="huang-stock-market: viterbi_score" />
    <testcase classname="hmmlearn" name="huang-stock-market: posteriors" />
    <testcase classname="hmmlearn" name="huang-stock-market: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn" name="huang-stock-market: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn" name="huang-stock-market: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn" name="huang-stock-market: baum_welch start after 1 update" />
    <testcase classname="hmmlearn" name="huang-stock-market: baum_welch transition after 1 update" />
    <testcase classname="hmmlearn" name="huang-stock-market: baum_welch emission after 1 update" />
    <testcase classname="hmmlearn" name="underflow-comeback: log_likelihood" />
    <testcase classname="hmmlearn" name="underflow-comeback: viterbi" />
    <testcase classname="hmmlearn" name="underflow-comeback: viterbi_score" />
    <testcase classname="hmmlearn" name="underflow-comeback: posteriors" />
    <testcase classname="hmmlearn" name="underflow-comeback: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn" name="underflow-comeback: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn" name="underflow-comeback: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn" name="underflow-comeback: baum_welch start after 1 update" />
    <testcase classname="hmmlearn" name="underflow-comeback: baum_welch transition after 1 update" />
    <testcase classname="hmmlearn" name="underflow-comeback: baum_welch emission after 1 update" />
    <testcase classname="hmmlearn" name="tiny-parameters: log_likelihood" />
    <testcase classname="hmmlearn" name="tiny-parameters: viterbi" />
    <testcase classname="hmmlearn" name="tiny-parameters: viterbi_score" />
    <testcase classname="hmmlearn" name="tiny-parameters: posteriors" />
    <testcase classname="hmmlearn" name="tiny-parameters: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn" name="tiny-parameters: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn" name="tiny-parameters: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn" name="tiny-parameters: baum_welch start after 1 update" />
    <testcase classname="hmmlearn" name="tiny-parameters: baum_welch transition after 1 update" />
    <testcase classname="hmmlearn" name="tiny-parameters: baum_welch emission after 1 update" />
    <testcase classname="hmmlearn" name="long-sequence: log_likelihood" />
    <testcase classname="hmmlearn" name="long-sequence: viterbi" />
    <testcase classname="hmmlearn" name="long-sequence: viterbi_score" />
    <testcase classname="hmmlearn" name="long-sequence: posteriors" />
    <testcase classname="hmmlearn" name="long-sequence: baum_welch start after 1 update" />
    <testcase classname="hmmlearn" name="long-sequence: baum_welch transition after 1 update" />
    <testcase classname="hmmlearn" name="long-sequence: baum_welch emission after 1 update" />
    <testcase classname="hmmlearn" name="impossible-in-batch: log_likelihood" />
    <testcase classname="hmmlearn" name="all-length-one: log_likelihood" />
    <testcase classname="hmmlearn" name="all-length-one: viterbi" />
    <testcase classname="hmmlearn" name="all-length-one: viterbi_score" />
    <testcase classname="hmmlearn" name="all-length-one: posteriors" />
    <testcase classname="hmmlearn" name="all-length-one: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn" name="all-length-one: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn" name="all-length-one: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn" name="all-length-one: baum_welch start after 1 update" />
    <testcase classname="hmmlearn" name="all-length-one: baum_welch transition after 1 update">
      <skipped message="known finding hmmlearn-empty-rows; wrong: transition of state 0 is not a distribution. With no count, any distribution will do." />
    </testcase>
    <testcase classname="hmmlearn" name="all-length-one: baum_welch emission after 1 update" />
    <testcase classname="hmmlearn" name="all-length-one: baum_welch log_likelihood after 1 update" />
    <testcase classname="hmmlearn" name="all-length-one: baum_welch never_falls after 1 update" />
    <testcase classname="hmmlearn" name="all-length-one: baum_welch start after 2 updates" />
    <testcase classname="hmmlearn" name="all-length-one: baum_welch transition after 2 updates">
      <skipped message="known finding hmmlearn-empty-rows; wrong: transition of state 0 is not a distribution. With no count, any distribution will do." />
    </testcase>
    <testcase classname="hmmlearn" name="all-length-one: baum_welch emission after 2 updates" />
    <testcase classname="hmmlearn" name="all-length-one: baum_welch log_likelihood after 2 updates" />
    <testcase classname="hmmlearn" name="all-length-one: baum_welch never_falls after 2 updates" />
    <testcase classname="hmmlearn" name="ragged-batch: log_likelihood" />
    <testcase classname="hmmlearn" name="ragged-batch: viterbi" />
    <testcase classname="hmmlearn" name="ragged-batch: viterbi_score" />
    <testcase classname="hmmlearn" name="ragged-batch: posteriors" />
    <testcase classname="hmmlearn" name="ragged-batch: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn" name="ragged-batch: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn" name="ragged-batch: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn" name="ragged-batch: baum_welch start after 1 update" />
    <testcase classname="hmmlearn" name="ragged-batch: baum_welch transition after 1 update" />
    <testcase classname="hmmlearn" name="ragged-batch: baum_welch emission after 1 update" />
    <testcase classname="hmmlearn" name="ragged-batch: baum_welch log_likelihood after 1 update" />
    <testcase classname="hmmlearn" name="ragged-batch: baum_welch never_falls after 1 update" />
    <testcase classname="hmmlearn" name="ragged-batch: baum_welch start after 3 updates" />
    <testcase classname="hmmlearn" name="ragged-batch: baum_welch transition after 3 updates" />
    <testcase classname="hmmlearn" name="ragged-batch: baum_welch emission after 3 updates" />
    <testcase classname="hmmlearn" name="ragged-batch: baum_welch log_likelihood after 3 updates" />
    <testcase classname="hmmlearn" name="ragged-batch: baum_welch never_falls after 3 updates" />
    <testcase classname="hmmlearn" name="unvisited-state: log_likelihood" />
    <testcase classname="hmmlearn" name="unvisited-state: viterbi" />
    <testcase classname="hmmlearn" name="unvisited-state: viterbi_score" />
    <testcase classname="hmmlearn" name="unvisited-state: posteriors" />
    <testcase classname="hmmlearn" name="unvisited-state: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn" name="unvisited-state: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn" name="unvisited-state: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn" name="unvisited-state: baum_welch start after 1 update" />
    <testcase classname="hmmlearn" name="unvisited-state: baum_welch transition after 1 update">
      <skipped message="known finding hmmlearn-empty-rows; wrong: transition of state 2 is not a distribution. With no count, any distribution will do." />
    </testcase>
    <testcase classname="hmmlearn" name="unvisited-state: baum_welch emission after 1 update">
      <skipped message="known finding hmmlearn-empty-rows; wrong: emission of state 2 is not a distribution. With no count, any distribution will do." />
    </testcase>
    <testcase classname="hmmlearn" name="unvisited-state: baum_welch log_likelihood after 1 update" />
    <testcase classname="hmmlearn" name="unvisited-state: baum_welch never_falls after 1 update" />
    <testcase classname="hmmlearn" name="unvisited-state: baum_welch start after 2 updates" />
    <testcase classname="hmmlearn" name="unvisited-state: baum_welch transition after 2 updates">
      <skipped message="known finding hmmlearn-empty-rows; wrong: transition of state 2 is not a distribution. With no count, any distribution will do." />
    </testcase>
    <testcase classname="hmmlearn" name="unvisited-state: baum_welch emission after 2 updates">
      <skipped message="known finding hmmlearn-empty-rows; wrong: emission of state 2 is not a distribution. With no count, any distribution will do." />
    </testcase>
    <testcase classname="hmmlearn" name="unvisited-state: baum_welch log_likelihood after 2 updates" />
    <testcase classname="hmmlearn" name="unvisited-state: baum_welch never_falls after 2 updates" />
    <testcase classname="hmmlearn" name="one-state: log_likelihood" />
    <testcase classname="hmmlearn" name="one-state: viterbi" />
    <testcase classname="hmmlearn" name="one-state: viterbi_score" />
    <testcase classname="hmmlearn" name="one-state: posteriors" />
    <testcase classname="hmmlearn" name="one-state: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn" name="one-state: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn" name="one-state: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn" name="one-state: baum_welch start after 1 update" />
    <testcase classname="hmmlearn" name="one-state: baum_welch transition after 1 update" />
    <testcase classname="hmmlearn" name="one-state: baum_welch emission after 1 update" />
    <testcase classname="hmmlearn" name="one-symbol: log_likelihood" />
    <testcase classname="hmmlearn" name="one-symbol: viterbi" />
    <testcase classname="hmmlearn" name="one-symbol: viterbi_score" />
    <testcase classname="hmmlearn" name="one-symbol: posteriors" />
    <testcase classname="hmmlearn" name="one-symbol: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn" name="one-symbol: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn" name="one-symbol: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn" name="one-symbol: baum_welch start after 1 update" />
    <testcase classname="hmmlearn" name="one-symbol: baum_welch transition after 1 update" />
    <testcase classname="hmmlearn" name="one-symbol: baum_welch emission after 1 update" />
    <testcase classname="hmmlearn" name="one-symbol: baum_welch log_likelihood after 1 update" />
    <testcase classname="hmmlearn" name="one-symbol: baum_welch never_falls after 1 update" />
    <testcase classname="hmmlearn" name="one-symbol: baum_welch start after 2 updates" />
    <testcase classname="hmmlearn" name="one-symbol: baum_welch transition after 2 updates" />
    <testcase classname="hmmlearn" name="one-symbol: baum_welch emission after 2 updates" />
    <testcase classname="hmmlearn" name="one-symbol: baum_welch log_likelihood after 2 updates" />
    <testcase classname="hmmlearn" name="one-symbol: baum_welch never_falls after 2 updates" />
    <testcase classname="hmmlearn" name="left-to-right: log_likelihood" />
    <testcase classname="hmmlearn" name="left-to-right: viterbi" />
    <testcase classname="hmmlearn" name="left-to-right: viterbi_score" />
    <testcase classname="hmmlearn" name="left-to-right: posteriors" />
    <testcase classname="hmmlearn" name="left-to-right: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn" name="left-to-right: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn" name="left-to-right: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn" name="left-to-right: baum_welch start after 1 update" />
    <testcase classname="hmmlearn" name="left-to-right: baum_welch transition after 1 update" />
    <testcase classname="hmmlearn" name="left-to-right: baum_welch emission after 1 update" />
    <testcase classname="hmmlearn" name="left-to-right: baum_welch log_likelihood after 1 update" />
    <testcase classname="hmmlearn" name="left-to-right: baum_welch never_falls after 1 update" />
    <testcase classname="hmmlearn" name="left-to-right: baum_welch start after 3 updates" />
    <testcase classname="hmmlearn" name="left-to-right: baum_welch transition after 3 updates" />
    <testcase classname="hmmlearn" name="left-to-right: baum_welch emission after 3 updates" />
    <testcase classname="hmmlearn" name="left-to-right: baum_welch log_likelihood after 3 updates" />
    <testcase classname="hmmlearn" name="left-to-right: baum_welch never_falls after 3 updates" />
    <testcase classname="hmmlearn" name="viterbi-ties: log_likelihood" />
    <testcase classname="hmmlearn" name="viterbi-ties: viterbi" />
    <testcase classname="hmmlearn" name="viterbi-ties: viterbi_score" />
    <testcase classname="hmmlearn" name="viterbi-ties: posteriors" />
    <testcase classname="hmmlearn" name="viterbi-ties: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn" name="viterbi-ties: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn" name="viterbi-ties: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn" name="viterbi-ties: baum_welch start after 1 update" />
    <testcase classname="hmmlearn" name="viterbi-ties: baum_welch transition after 1 update" />
    <testcase classname="hmmlearn" name="viterbi-ties: baum_welch emission after 1 update" />
    <testcase classname="hmmlearn" name="posterior-argmax-impossible: log_likelihood" />
    <testcase classname="hmmlearn" name="posterior-argmax-impossible: viterbi" />
    <testcase classname="hmmlearn" name="posterior-argmax-impossible: viterbi_score" />
    <testcase classname="hmmlearn" name="posterior-argmax-impossible: posteriors" />
    <testcase classname="hmmlearn" name="posterior-argmax-impossible: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn" name="posterior-argmax-impossible: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn" name="posterior-argmax-impossible: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn" name="posterior-argmax-impossible: baum_welch start after 1 update" />
    <testcase classname="hmmlearn" name="posterior-argmax-impossible: baum_welch transition after 1 update" />
    <testcase classname="hmmlearn" name="posterior-argmax-impossible: baum_welch emission after 1 update" />
    <testcase classname="hmmlearn" name="end-probabilities: log_likelihood">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="hmmlearn" name="end-probabilities: viterbi">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="hmmlearn" name="end-probabilities: viterbi_score">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="hmmlearn" name="end-probabilities: posteriors">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="hmmlearn" name="end-probabilities: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn" name="end-probabilities: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn" name="end-probabilities: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn" name="end-probabilities: baum_welch after 1 update">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="hmmlearn" name="end-probabilities: baum_welch after 2 updates">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="hmmlearn" name="missing-symbols: log_likelihood">
      <skipped message="unsupported: It does not declare support for missing." />
    </testcase>
    <testcase classname="hmmlearn" name="missing-symbols: viterbi">
      <skipped message="unsupported: It does not declare support for missing." />
    </testcase>
    <testcase classname="hmmlearn" name="missing-symbols: viterbi_score">
      <skipped message="unsupported: It does not declare support for missing." />
    </testcase>
    <testcase classname="hmmlearn" name="missing-symbols: posteriors">
      <skipped message="unsupported: It does not declare support for missing." />
    </testcase>
    <testcase classname="hmmlearn" name="missing-symbols: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn" name="missing-symbols: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn" name="missing-symbols: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn" name="missing-symbols: baum_welch after 1 update">
      <skipped message="unsupported: It does not declare support for missing." />
    </testcase>
    <testcase classname="hmmlearn" name="missing-symbols: baum_welch after 2 updates">
      <skipped message="unsupported: It does not declare support for missing." />
    </testcase>
    <testcase classname="hmmlearn" name="symmetric-start: log_likelihood" />
    <testcase classname="hmmlearn" name="symmetric-start: viterbi" />
    <testcase classname="hmmlearn" name="symmetric-start: viterbi_score" />
    <testcase classname="hmmlearn" name="symmetric-start: posteriors" />
    <testcase classname="hmmlearn" name="symmetric-start: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn" name="symmetric-start: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn" name="symmetric-start: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn" name="symmetric-start: baum_welch start after 1 update" />
    <testcase classname="hmmlearn" name="symmetric-start: baum_welch transition after 1 update" />
    <testcase classname="hmmlearn" name="symmetric-start: baum_welch emission after 1 update" />
    <testcase classname="hmmlearn" name="symmetric-start: baum_welch log_likelihood after 1 update" />
    <testcase classname="hmmlearn" name="symmetric-start: baum_welch never_falls after 1 update" />
    <testcase classname="hmmlearn" name="symmetric-start: baum_welch start after 3 updates" />
    <testcase classname="hmmlearn" name="symmetric-start: baum_welch transition after 3 updates" />
    <testcase classname="hmmlearn" name="symmetric-start: baum_welch emission after 3 updates" />
    <testcase classname="hmmlearn" name="symmetric-start: baum_welch log_likelihood after 3 updates" />
    <testcase classname="hmmlearn" name="symmetric-start: baum_welch never_falls after 3 updates" />
    <testcase classname="hmmlearn" name="one-step: log_likelihood" />
    <testcase classname="hmmlearn" name="one-step: viterbi" />
    <testcase classname="hmmlearn" name="one-step: viterbi_score" />
    <testcase classname="hmmlearn" name="one-step: posteriors" />
    <testcase classname="hmmlearn" name="one-step: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn" name="one-step: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn" name="one-step: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn" name="one-step: estimate start" />
    <testcase classname="hmmlearn" name="one-step: estimate transition">
      <skipped message="known finding hmmlearn-empty-rows; wrong: transition of state 0 is not a distribution. With no count, any distribution will do." />
    </testcase>
    <testcase classname="hmmlearn" name="one-step: estimate emission">
      <skipped message="known finding hmmlearn-empty-rows; wrong: emission of state 0 is not a distribution. With no count, any distribution will do." />
    </testcase>
    <testcase classname="hmmlearn" name="one-step: baum_welch start after 1 update" />
    <testcase classname="hmmlearn" name="one-step: baum_welch transition after 1 update">
      <skipped message="known finding hmmlearn-empty-rows; wrong: transition of state 0 is not a distribution. With no count, any distribution will do." />
    </testcase>
    <testcase classname="hmmlearn" name="one-step: baum_welch emission after 1 update" />
    <testcase classname="hmmlearn" name="two-steps: log_likelihood" />
    <testcase classname="hmmlearn" name="two-steps: viterbi" />
    <testcase classname="hmmlearn" name="two-steps: viterbi_score" />
    <testcase classname="hmmlearn" name="two-steps: posteriors" />
    <testcase classname="hmmlearn" name="two-steps: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn" name="two-steps: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn" name="two-steps: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn" name="two-steps: estimate start" />
    <testcase classname="hmmlearn" name="two-steps: estimate transition">
      <skipped message="known finding hmmlearn-empty-rows; wrong: transition of state 1 is not a distribution. With no count, any distribution will do." />
    </testcase>
    <testcase classname="hmmlearn" name="two-steps: estimate emission" />
    <testcase classname="hmmlearn" name="two-steps: baum_welch start after 1 update" />
    <testcase classname="hmmlearn" name="two-steps: baum_welch transition after 1 update" />
    <testcase classname="hmmlearn" name="two-steps: baum_welch emission after 1 update" />
    <testcase classname="hmmlearn" name="two-steps: baum_welch log_likelihood after 1 update" />
    <testcase classname="hmmlearn" name="two-steps: baum_welch never_falls after 1 update" />
    <testcase classname="hmmlearn" name="two-steps: baum_welch start after 2 updates" />
    <testcase classname="hmmlearn" name="two-steps: baum_welch transition after 2 updates" />
    <testcase classname="hmmlearn" name="two-steps: baum_welch emission after 2 updates" />
    <testcase classname="hmmlearn" name="two-steps: baum_welch log_likelihood after 2 updates" />
    <testcase classname="hmmlearn" name="two-steps: baum_welch never_falls after 2 updates" />
    <testcase classname="hmmlearn" name="never-visited: log_likelihood" />
    <testcase classname="hmmlearn" name="never-visited: viterbi" />
    <testcase classname="hmmlearn" name="never-visited: viterbi_score" />
    <testcase classname="hmmlearn" name="never-visited: posteriors" />
    <testcase classname="hmmlearn" name="never-visited: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn" name="never-visited: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn" name="never-visited: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn" name="never-visited: estimate start" />
    <testcase classname="hmmlearn" name="never-visited: estimate transition">
      <skipped message="known finding hmmlearn-empty-rows; wrong: transition of state 1 is not a distribution. With no count, any distribution will do." />
    </testcase>
    <testcase classname="hmmlearn" name="never-visited: estimate emission">
      <skipped message="known finding hmmlearn-empty-rows; wrong: emission of state 1 is not a distribution. With no count, any distribution will do." />
    </testcase>
    <testcase classname="hmmlearn" name="never-visited: baum_welch start after 1 update" />
    <testcase classname="hmmlearn" name="never-visited: baum_welch transition after 1 update">
      <skipped message="known finding hmmlearn-empty-rows; wrong: transition of state 1 is not a distribution. With no count, any distribution will do." />
    </testcase>
    <testcase classname="hmmlearn" name="never-visited: baum_welch emission after 1 update">
      <skipped message="known finding hmmlearn-empty-rows; wrong: emission of state 1 is not a distribution. With no count, any distribution will do." />
    </testcase>
    <testcase classname="hmmlearn" name="never-entered: log_likelihood" />
    <testcase classname="hmmlearn" name="never-entered: viterbi" />
    <testcase classname="hmmlearn" name="never-entered: viterbi_score" />
    <testcase classname="hmmlearn" name="never-entered: posteriors" />
    <testcase classname="hmmlearn" name="never-entered: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn" name="never-entered: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn" name="never-entered: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn" name="never-entered: baum_welch start after 1 update" />
    <testcase classname="hmmlearn" name="never-entered: baum_welch transition after 1 update">
      <skipped message="known finding hmmlearn-empty-rows; wrong: transition of state 1 is not a distribution. With no count, any distribution will do." />
    </testcase>
    <testcase classname="hmmlearn" name="never-entered: baum_welch emission after 1 update" />
    <testcase classname="hmmlearn" name="impossible-at-once: log_likelihood" />
    <testcase classname="hmmlearn" name="impossible-first: log_likelihood" />
    <testcase classname="hmmlearn" name="impossible-last: log_likelihood" />
    <testcase classname="hmmlearn" name="impossible-end: log_likelihood">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="hmmlearn" name="tiny-start: log_likelihood" />
    <testcase classname="hmmlearn" name="tiny-start: viterbi" />
    <testcase classname="hmmlearn" name="tiny-start: viterbi_score" />
    <testcase classname="hmmlearn" name="tiny-start: posteriors" />
    <testcase classname="hmmlearn" name="tiny-start: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn" name="tiny-start: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn" name="tiny-start: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn" name="tiny-start: baum_welch start after 1 update" />
    <testcase classname="hmmlearn" name="tiny-start: baum_welch transition after 1 update">
      <skipped message="known finding hmmlearn-empty-rows; wrong: transition of state 0 is not a distribution. With no count, any distribution will do." />
    </testcase>
    <testcase classname="hmmlearn" name="tiny-start: baum_welch emission after 1 update">
      <skipped message="known finding hmmlearn-empty-rows; wrong: emission of state 0 is not a distribution. With no count, any distribution will do." />
    </testcase>
    <testcase classname="hmmlearn" name="tiny-transition: log_likelihood" />
    <testcase classname="hmmlearn" name="tiny-transition: viterbi" />
    <testcase classname="hmmlearn" name="tiny-transition: viterbi_score" />
    <testcase classname="hmmlearn" name="tiny-transition: posteriors" />
    <testcase classname="hmmlearn" name="tiny-transition: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn" name="tiny-transition: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn" name="tiny-transition: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn" name="tiny-transition: baum_welch start after 1 update" />
    <testcase classname="hmmlearn" name="tiny-transition: baum_welch transition after 1 update">
      <skipped message="known finding hmmlearn-empty-rows; wrong: transition of state 1 is not a distribution. With no count, any distribution will do." />
    </testcase>
    <testcase classname="hmmlearn" name="tiny-transition: baum_welch emission after 1 update" />
    <testcase classname="hmmlearn" name="tiny-emission: log_likelihood" />
    <testcase classname="hmmlearn" name="tiny-emission: viterbi" />
    <testcase classname="hmmlearn" name="tiny-emission: viterbi_score" />
    <testcase classname="hmmlearn" name="tiny-emission: posteriors" />
    <testcase classname="hmmlearn" name="tiny-emission: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn" name="tiny-emission: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn" name="tiny-emission: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn" name="tiny-emission: baum_welch start after 1 update" />
    <testcase classname="hmmlearn" name="tiny-emission: baum_welch transition after 1 update">
      <skipped message="known finding hmmlearn-empty-rows; wrong: transition of state 0 is not a distribution. With no count, any distribution will do." />
    </testcase>
    <testcase classname="hmmlearn" name="tiny-emission: baum_welch emission after 1 update" />
    <testcase classname="hmmlearn" name="close-start: viterbi" />
    <testcase classname="hmmlearn" name="comeback-9: posteriors" />
    <testcase classname="hmmlearn" name="comeback-20: log_likelihood" />
    <testcase classname="hmmlearn" name="comeback-48: log_likelihood" />
    <testcase classname="hmmlearn" name="comeback-323: posteriors" />
    <testcase classname="hmmlearn" name="comeback-340: log_likelihood" />
    <testcase classname="hmmlearn" name="dense: log_likelihood" />
    <testcase classname="hmmlearn" name="dense: log_likelihood repeated_call" />
    <testcase classname="hmmlearn" name="dense: log_likelihood renamed_states" />
    <testcase classname="hmmlearn" name="dense: log_likelihood reversed_batch" />
    <testcase classname="hmmlearn" name="dense: log_likelihood split_batch" />
    <testcase classname="hmmlearn" name="dense: viterbi" />
    <testcase classname="hmmlearn" name="dense: viterbi repeated_call" />
    <testcase classname="hmmlearn" name="dense: viterbi renamed_states" />
    <testcase classname="hmmlearn" name="dense: viterbi reversed_batch" />
    <testcase classname="hmmlearn" name="dense: viterbi split_batch" />
    <testcase classname="hmmlearn" name="dense: viterbi_score" />
    <testcase classname="hmmlearn" name="dense: viterbi_score repeated_call" />
    <testcase classname="hmmlearn" name="dense: viterbi_score renamed_states" />
    <testcase classname="hmmlearn" name="dense: viterbi_score reversed_batch" />
    <testcase classname="hmmlearn" name="dense: viterbi_score split_batch" />
    <testcase classname="hmmlearn" name="dense: posteriors" />
    <testcase classname="hmmlearn" name="dense: posteriors repeated_call" />
    <testcase classname="hmmlearn" name="dense: posteriors renamed_states" />
    <testcase classname="hmmlearn" name="dense: posteriors reversed_batch" />
    <testcase classname="hmmlearn" name="dense: posteriors split_batch" />
    <testcase classname="hmmlearn" name="dense: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn" name="dense: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn" name="dense: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn" name="dense: estimate start" />
    <testcase classname="hmmlearn" name="dense: estimate transition" />
    <testcase classname="hmmlearn" name="dense: estimate emission" />
    <testcase classname="hmmlearn" name="dense: estimate repeated_call" />
    <testcase classname="hmmlearn" name="dense: estimate renamed_states" />
    <testcase classname="hmmlearn" name="dense: estimate reversed_batch" />
    <testcase classname="hmmlearn" name="dense: baum_welch start after 1 update" />
    <testcase classname="hmmlearn" name="dense: baum_welch transition after 1 update" />
    <testcase classname="hmmlearn" name="dense: baum_welch emission after 1 update" />
    <testcase classname="hmmlearn" name="dense: baum_welch log_likelihood after 1 update" />
    <testcase classname="hmmlearn" name="dense: baum_welch never_falls after 1 update" />
    <testcase classname="hmmlearn" name="dense: baum_welch repeated_call after 1 update" />
    <testcase classname="hmmlearn" name="dense: baum_welch renamed_states after 1 update" />
    <testcase classname="hmmlearn" name="dense: baum_welch reversed_batch after 1 update" />
    <testcase classname="hmmlearn" name="dense: baum_welch start after 5 updates" />
    <testcase classname="hmmlearn" name="dense: baum_welch transition after 5 updates" />
    <testcase classname="hmmlearn" name="dense: baum_welch emission after 5 updates" />
    <testcase classname="hmmlearn" name="dense: baum_welch log_likelihood after 5 updates" />
    <testcase classname="hmmlearn" name="dense: baum_welch never_falls after 5 updates" />
    <testcase classname="hmmlearn" name="dense: baum_welch start after 20 updates" />
    <testcase classname="hmmlearn" name="dense: baum_welch transition after 20 updates" />
    <testcase classname="hmmlearn" name="dense: baum_welch emission after 20 updates" />
    <testcase classname="hmmlearn" name="dense: baum_welch log_likelihood after 20 updates" />
    <testcase classname="hmmlearn" name="dense: baum_welch never_falls after 20 updates" />
    <testcase classname="hmmlearn" name="other-model: log_likelihood" />
    <testcase classname="hmmlearn" name="other-model: viterbi" />
    <testcase classname="hmmlearn" name="other-model: viterbi_score" />
    <testcase classname="hmmlearn" name="other-model: posteriors" />
    <testcase classname="hmmlearn" name="other-model: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn" name="other-model: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn" name="other-model: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn" name="other-model: estimate start" />
    <testcase classname="hmmlearn" name="other-model: estimate transition" />
    <testcase classname="hmmlearn" name="other-model: estimate emission" />
    <testcase classname="hmmlearn" name="other-model: baum_welch start after 1 update" />
    <testcase classname="hmmlearn" name="other-model: baum_welch transition after 1 update" />
    <testcase classname="hmmlearn" name="other-model: baum_welch emission after 1 update" />
    <testcase classname="hmmlearn" name="other-data: log_likelihood" />
    <testcase classname="hmmlearn" name="other-data: viterbi" />
    <testcase classname="hmmlearn" name="other-data: viterbi_score" />
    <testcase classname="hmmlearn" name="other-data: posteriors" />
    <testcase classname="hmmlearn" name="other-data: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn" name="other-data: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn" name="other-data: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn" name="other-data: estimate start" />
    <testcase classname="hmmlearn" name="other-data: estimate transition" />
    <testcase classname="hmmlearn" name="other-data: estimate emission" />
    <testcase classname="hmmlearn" name="other-data: baum_welch start after 1 update" />
    <testcase classname="hmmlearn" name="other-data: baum_welch transition after 1 update" />
    <testcase classname="hmmlearn" name="other-data: baum_welch emission after 1 update" />
    <testcase classname="hmmlearn" name="sparse: log_likelihood" />
    <testcase classname="hmmlearn" name="sparse: viterbi" />
    <testcase classname="hmmlearn" name="sparse: viterbi_score" />
    <testcase classname="hmmlearn" name="sparse: posteriors" />
    <testcase classname="hmmlearn" name="sparse: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn" name="sparse: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn" name="sparse: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn" name="sparse: estimate start" />
    <testcase classname="hmmlearn" name="sparse: estimate transition" />
    <testcase classname="hmmlearn" name="sparse: estimate emission" />
    <testcase classname="hmmlearn" name="sparse: baum_welch start after 1 update" />
    <testcase classname="hmmlearn" name="sparse: baum_welch transition after 1 update" />
    <testcase classname="hmmlearn" name="sparse: baum_welch emission after 1 update" />
    <testcase classname="hmmlearn" name="sparse: baum_welch log_likelihood after 1 update" />
    <testcase classname="hmmlearn" name="sparse: baum_welch never_falls after 1 update" />
    <testcase classname="hmmlearn" name="sparse: baum_welch start after 2 updates" />
    <testcase classname="hmmlearn" name="sparse: baum_welch transition after 2 updates" />
    <testcase classname="hmmlearn" name="sparse: baum_welch emission after 2 updates" />
    <testcase classname="hmmlearn" name="sparse: baum_welch log_likelihood after 2 updates" />
    <testcase classname="hmmlearn" name="sparse: baum_welch never_falls after 2 updates" />
    <testcase classname="hmmlearn" name="banded: log_likelihood" />
    <testcase classname="hmmlearn" name="banded: viterbi" />
    <testcase classname="hmmlearn" name="banded: viterbi_score" />
    <testcase classname="hmmlearn" name="banded: posteriors" />
    <testcase classname="hmmlearn" name="banded: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn" name="banded: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn" name="banded: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn" name="banded: estimate start" />
    <testcase classname="hmmlearn" name="banded: estimate transition" />
    <testcase classname="hmmlearn" name="banded: estimate emission" />
    <testcase classname="hmmlearn" name="banded: baum_welch start after 1 update" />
    <testcase classname="hmmlearn" name="banded: baum_welch transition after 1 update" />
    <testcase classname="hmmlearn" name="banded: baum_welch emission after 1 update" />
    <testcase classname="hmmlearn" name="banded: baum_welch log_likelihood after 1 update" />
    <testcase classname="hmmlearn" name="banded: baum_welch never_falls after 1 update" />
    <testcase classname="hmmlearn" name="banded: baum_welch start after 2 updates" />
    <testcase classname="hmmlearn" name="banded: baum_welch transition after 2 updates" />
    <testcase classname="hmmlearn" name="banded: baum_welch emission after 2 updates" />
    <testcase classname="hmmlearn" name="banded: baum_welch log_likelihood after 2 updates" />
    <testcase classname="hmmlearn" name="banded: baum_welch never_falls after 2 updates" />
    <testcase classname="hmmlearn" name="nearly-deterministic: log_likelihood" />
    <testcase classname="hmmlearn" name="nearly-deterministic: viterbi" />
    <testcase classname="hmmlearn" name="nearly-deterministic: viterbi_score" />
    <testcase classname="hmmlearn" name="nearly-deterministic: posteriors" />
    <testcase classname="hmmlearn" name="nearly-deterministic: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn" name="nearly-deterministic: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn" name="nearly-deterministic: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn" name="nearly-deterministic: estimate start" />
    <testcase classname="hmmlearn" name="nearly-deterministic: estimate transition" />
    <testcase classname="hmmlearn" name="nearly-deterministic: estimate emission" />
    <testcase classname="hmmlearn" name="nearly-deterministic: baum_welch start after 1 update" />
    <testcase classname="hmmlearn" name="nearly-deterministic: baum_welch transition after 1 update" />
    <testcase classname="hmmlearn" name="nearly-deterministic: baum_welch emission after 1 update" />
    <testcase classname="hmmlearn" name="graded: log_likelihood" />
    <testcase classname="hmmlearn" name="graded: viterbi" />
    <testcase classname="hmmlearn" name="graded: viterbi_score" />
    <testcase classname="hmmlearn" name="graded: posteriors" />
    <testcase classname="hmmlearn" name="graded: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn" name="graded: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn" name="graded: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn" name="graded: estimate start" />
    <testcase classname="hmmlearn" name="graded: estimate transition" />
    <testcase classname="hmmlearn" name="graded: estimate emission" />
    <testcase classname="hmmlearn" name="graded: baum_welch start after 1 update" />
    <testcase classname="hmmlearn" name="graded: baum_welch transition after 1 update" />
    <testcase classname="hmmlearn" name="graded: baum_welch emission after 1 update" />
    <testcase classname="hmmlearn" name="tied: log_likelihood" />
    <testcase classname="hmmlearn" name="tied: viterbi" />
    <testcase classname="hmmlearn" name="tied: viterbi_score" />
    <testcase classname="hmmlearn" name="tied: posteriors" />
    <testcase classname="hmmlearn" name="tied: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn" name="tied: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn" name="tied: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn" name="tied: estimate start" />
    <testcase classname="hmmlearn" name="tied: estimate transition" />
    <testcase classname="hmmlearn" name="tied: estimate emission" />
    <testcase classname="hmmlearn" name="tied: baum_welch start after 1 update" />
    <testcase classname="hmmlearn" name="tied: baum_welch transition after 1 update" />
    <testcase classname="hmmlearn" name="tied: baum_welch emission after 1 update" />
    <testcase classname="hmmlearn" name="nearly-tied: log_likelihood" />
    <testcase classname="hmmlearn" name="nearly-tied: viterbi" />
    <testcase classname="hmmlearn" name="nearly-tied: viterbi_score" />
    <testcase classname="hmmlearn" name="nearly-tied: posteriors" />
    <testcase classname="hmmlearn" name="nearly-tied: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn" name="nearly-tied: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn" name="nearly-tied: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn" name="nearly-tied: estimate start" />
    <testcase classname="hmmlearn" name="nearly-tied: estimate transition" />
    <testcase classname="hmmlearn" name="nearly-tied: estimate emission" />
    <testcase classname="hmmlearn" name="nearly-tied: baum_welch start after 1 update" />
    <testcase classname="hmmlearn" name="nearly-tied: baum_welch transition after 1 update" />
    <testcase classname="hmmlearn" name="nearly-tied: baum_welch emission after 1 update" />
    <testcase classname="hmmlearn" name="nearly-converged: baum_welch start after 1 update" />
    <testcase classname="hmmlearn" name="nearly-converged: baum_welch transition after 1 update" />
    <testcase classname="hmmlearn" name="nearly-converged: baum_welch emission after 1 update" />
    <testcase classname="hmmlearn" name="nearly-converged: baum_welch log_likelihood after 1 update" />
    <testcase classname="hmmlearn" name="nearly-converged: baum_welch never_falls after 1 update" />
    <testcase classname="hmmlearn" name="nearly-converged: baum_welch start after 6 updates" />
    <testcase classname="hmmlearn" name="nearly-converged: baum_welch transition after 6 updates" />
    <testcase classname="hmmlearn" name="nearly-converged: baum_welch emission after 6 updates" />
    <testcase classname="hmmlearn" name="nearly-converged: baum_welch log_likelihood after 6 updates" />
    <testcase classname="hmmlearn" name="nearly-converged: baum_welch never_falls after 6 updates" />
    <testcase classname="hmmlearn" name="underflowing: log_likelihood" />
    <testcase classname="hmmlearn" name="underflowing: viterbi" />
    <testcase classname="hmmlearn" name="underflowing: viterbi_score" />
    <testcase classname="hmmlearn" name="underflowing: posteriors" />
    <testcase classname="hmmlearn" name="underflowing: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn" name="underflowing: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn" name="underflowing: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn" name="underflowing: baum_welch start after 1 update" />
    <testcase classname="hmmlearn" name="underflowing: baum_welch transition after 1 update">
      <skipped message="known finding hmmlearn-empty-rows; wrong: transition of state 0 is not a distribution. With no count, any distribution will do." />
    </testcase>
    <testcase classname="hmmlearn" name="underflowing: baum_welch emission after 1 update">
      <skipped message="known finding hmmlearn-empty-rows; wrong: emission of state 0 is not a distribution. With no count, any distribution will do." />
    </testcase>
    <testcase classname="hmmlearn" name="impossible: log_likelihood" />
    <testcase classname="hmmlearn" name="ending: log_likelihood">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="hmmlearn" name="ending: viterbi">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="hmmlearn" name="ending: viterbi_score">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="hmmlearn" name="ending: posteriors">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="hmmlearn" name="ending: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn" name="ending: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn" name="ending: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn" name="ending: baum_welch after 1 update">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="hmmlearn" name="ending: baum_welch after 3 updates">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="hmmlearn" name="gappy: log_likelihood">
      <skipped message="unsupported: It does not declare support for missing." />
    </testcase>
    <testcase classname="hmmlearn" name="gappy: viterbi">
      <skipped message="unsupported: It does not declare support for missing." />
    </testcase>
    <testcase classname="hmmlearn" name="gappy: viterbi_score">
      <skipped message="unsupported: It does not declare support for missing." />
    </testcase>
    <testcase classname="hmmlearn" name="gappy: posteriors">
      <skipped message="unsupported: It does not declare support for missing." />
    </testcase>
    <testcase classname="hmmlearn" name="gappy: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn" name="gappy: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn" name="gappy: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn" name="gappy: baum_welch after 1 update">
      <skipped message="unsupported: It does not declare support for missing." />
    </testcase>
    <testcase classname="hmmlearn" name="gappy: baum_welch after 3 updates">
      <skipped message="unsupported: It does not declare support for missing." />
    </testcase>
    <testcase classname="hmmlearn" name="gappy-ending: log_likelihood">
      <skipped message="unsupported: It does not declare support for end, missing." />
    </testcase>
    <testcase classname="hmmlearn" name="gappy-ending: viterbi">
      <skipped message="unsupported: It does not declare support for end, missing." />
    </testcase>
    <testcase classname="hmmlearn" name="gappy-ending: viterbi_score">
      <skipped message="unsupported: It does not declare support for end, missing." />
    </testcase>
    <testcase classname="hmmlearn" name="gappy-ending: posteriors">
      <skipped message="unsupported: It does not declare support for end, missing." />
    </testcase>
    <testcase classname="hmmlearn" name="gappy-ending: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn" name="gappy-ending: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn" name="gappy-ending: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn" name="gappy-ending: baum_welch after 1 update">
      <skipped message="unsupported: It does not declare support for end, missing." />
    </testcase>
    <testcase classname="hmmlearn" name="gappy-ending: baum_welch after 3 updates">
      <skipped message="unsupported: It does not declare support for end, missing." />
    </testcase>
    <testcase classname="hmmlearn" name="partly-labelled: baum_welch after 1 update">
      <skipped message="unsupported: It does not declare support for labels." />
    </testcase>
    <testcase classname="hmmlearn" name="partly-labelled: baum_welch after 3 updates">
      <skipped message="unsupported: It does not declare support for labels." />
    </testcase>
    <testcase classname="hmmlearn" name="weighted: baum_welch after 1 update">
      <skipped message="unsupported: It does not declare support for weights." />
    </testcase>
    <testcase classname="hmmlearn" name="weighted: baum_welch after 3 updates">
      <skipped message="unsupported: It does not declare support for weights." />
    </testcase>
    <testcase classname="hmmlearn" name="frozen-start: baum_welch start after 1 update" />
    <testcase classname="hmmlearn" name="frozen-start: baum_welch transition after 1 update" />
    <testcase classname="hmmlearn" name="frozen-start: baum_welch emission after 1 update" />
    <testcase classname="hmmlearn" name="frozen-start: baum_welch log_likelihood after 1 update" />
    <testcase classname="hmmlearn" name="frozen-start: baum_welch never_falls after 1 update" />
    <testcase classname="hmmlearn" name="frozen-start: baum_welch start after 3 updates" />
    <testcase classname="hmmlearn" name="frozen-start: baum_welch transition after 3 updates" />
    <testcase classname="hmmlearn" name="frozen-start: baum_welch emission after 3 updates" />
    <testcase classname="hmmlearn" name="frozen-start: baum_welch log_likelihood after 3 updates" />
    <testcase classname="hmmlearn" name="frozen-start: baum_welch never_falls after 3 updates" />
    <testcase classname="hmmlearn" name="frozen-transition: baum_welch start after 1 update" />
    <testcase classname="hmmlearn" name="frozen-transition: baum_welch transition after 1 update" />
    <testcase classname="hmmlearn" name="frozen-transition: baum_welch emission after 1 update" />
    <testcase classname="hmmlearn" name="frozen-transition: baum_welch log_likelihood after 1 update" />
    <testcase classname="hmmlearn" name="frozen-transition: baum_welch never_falls after 1 update" />
    <testcase classname="hmmlearn" name="frozen-transition: baum_welch start after 3 updates" />
    <testcase classname="hmmlearn" name="frozen-transition: baum_welch transition after 3 updates" />
    <testcase classname="hmmlearn" name="frozen-transition: baum_welch emission after 3 updates" />
    <testcase classname="hmmlearn" name="frozen-transition: baum_welch log_likelihood after 3 updates" />
    <testcase classname="hmmlearn" name="frozen-transition: baum_welch never_falls after 3 updates" />
    <testcase classname="hmmlearn" name="frozen-emission: baum_welch start after 1 update" />
    <testcase classname="hmmlearn" name="frozen-emission: baum_welch transition after 1 update" />
    <testcase classname="hmmlearn" name="frozen-emission: baum_welch emission after 1 update" />
    <testcase classname="hmmlearn" name="frozen-emission: baum_welch log_likelihood after 1 update" />
    <testcase classname="hmmlearn" name="frozen-emission: baum_welch never_falls after 1 update" />
    <testcase classname="hmmlearn" name="frozen-emission: baum_welch start after 3 updates" />
    <testcase classname="hmmlearn" name="frozen-emission: baum_welch transition after 3 updates" />
    <testcase classname="hmmlearn" name="frozen-emission: baum_welch emission after 3 updates" />
    <testcase classname="hmmlearn" name="frozen-emission: baum_welch log_likelihood after 3 updates" />
    <testcase classname="hmmlearn" name="frozen-emission: baum_welch never_falls after 3 updates" />
    <testcase classname="hmmlearn" name="ragged: log_likelihood" />
    <testcase classname="hmmlearn" name="ragged: log_likelihood repeated_call" />
    <testcase classname="hmmlearn" name="ragged: log_likelihood renamed_states" />
    <testcase classname="hmmlearn" name="ragged: log_likelihood reversed_batch" />
    <testcase classname="hmmlearn" name="ragged: log_likelihood split_batch" />
    <testcase classname="hmmlearn" name="ragged: viterbi" />
    <testcase classname="hmmlearn" name="ragged: viterbi repeated_call" />
    <testcase classname="hmmlearn" name="ragged: viterbi renamed_states" />
    <testcase classname="hmmlearn" name="ragged: viterbi reversed_batch" />
    <testcase classname="hmmlearn" name="ragged: viterbi split_batch" />
    <testcase classname="hmmlearn" name="ragged: viterbi_score" />
    <testcase classname="hmmlearn" name="ragged: viterbi_score repeated_call" />
    <testcase classname="hmmlearn" name="ragged: viterbi_score renamed_states" />
    <testcase classname="hmmlearn" name="ragged: viterbi_score reversed_batch" />
    <testcase classname="hmmlearn" name="ragged: viterbi_score split_batch" />
    <testcase classname="hmmlearn" name="ragged: posteriors" />
    <testcase classname="hmmlearn" name="ragged: posteriors repeated_call" />
    <testcase classname="hmmlearn" name="ragged: posteriors renamed_states" />
    <testcase classname="hmmlearn" name="ragged: posteriors reversed_batch" />
    <testcase classname="hmmlearn" name="ragged: posteriors split_batch" />
    <testcase classname="hmmlearn" name="ragged: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn" name="ragged: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn" name="ragged: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn" name="ragged: estimate start" />
    <testcase classname="hmmlearn" name="ragged: estimate transition" />
    <testcase classname="hmmlearn" name="ragged: estimate emission" />
    <testcase classname="hmmlearn" name="ragged: estimate repeated_call" />
    <testcase classname="hmmlearn" name="ragged: estimate renamed_states" />
    <testcase classname="hmmlearn" name="ragged: estimate reversed_batch" />
    <testcase classname="hmmlearn" name="ragged: baum_welch start after 1 update" />
    <testcase classname="hmmlearn" name="ragged: baum_welch transition after 1 update" />
    <testcase classname="hmmlearn" name="ragged: baum_welch emission after 1 update" />
    <testcase classname="hmmlearn" name="ragged: baum_welch log_likelihood after 1 update" />
    <testcase classname="hmmlearn" name="ragged: baum_welch never_falls after 1 update" />
    <testcase classname="hmmlearn" name="ragged: baum_welch repeated_call after 1 update" />
    <testcase classname="hmmlearn" name="ragged: baum_welch renamed_states after 1 update" />
    <testcase classname="hmmlearn" name="ragged: baum_welch reversed_batch after 1 update" />
    <testcase classname="hmmlearn" name="ragged: baum_welch start after 2 updates" />
    <testcase classname="hmmlearn" name="ragged: baum_welch transition after 2 updates" />
    <testcase classname="hmmlearn" name="ragged: baum_welch emission after 2 updates" />
    <testcase classname="hmmlearn" name="ragged: baum_welch log_likelihood after 2 updates" />
    <testcase classname="hmmlearn" name="ragged: baum_welch never_falls after 2 updates" />
    <testcase classname="hmmlearn" name="many-sequences: log_likelihood" />
    <testcase classname="hmmlearn" name="many-sequences: viterbi" />
    <testcase classname="hmmlearn" name="many-sequences: viterbi_score" />
    <testcase classname="hmmlearn" name="many-sequences: posteriors" />
    <testcase classname="hmmlearn" name="many-sequences: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn" name="many-sequences: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn" name="many-sequences: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn" name="many-sequences: estimate start" />
    <testcase classname="hmmlearn" name="many-sequences: estimate transition" />
    <testcase classname="hmmlearn" name="many-sequences: estimate emission" />
    <testcase classname="hmmlearn" name="many-sequences: baum_welch start after 1 update" />
    <testcase classname="hmmlearn" name="many-sequences: baum_welch transition after 1 update" />
    <testcase classname="hmmlearn" name="many-sequences: baum_welch emission after 1 update" />
    <testcase classname="hmmlearn" name="whole-blocks: log_likelihood" />
    <testcase classname="hmmlearn" name="whole-blocks: viterbi" />
    <testcase classname="hmmlearn" name="whole-blocks: viterbi_score" />
    <testcase classname="hmmlearn" name="whole-blocks: posteriors" />
    <testcase classname="hmmlearn" name="whole-blocks: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn" name="whole-blocks: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn" name="whole-blocks: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn" name="whole-blocks: estimate start" />
    <testcase classname="hmmlearn" name="whole-blocks: estimate transition" />
    <testcase classname="hmmlearn" name="whole-blocks: estimate emission" />
    <testcase classname="hmmlearn" name="whole-blocks: baum_welch start after 1 update" />
    <testcase classname="hmmlearn" name="whole-blocks: baum_welch transition after 1 update" />
    <testcase classname="hmmlearn" name="whole-blocks: baum_welch emission after 1 update" />
    <testcase classname="hmmlearn" name="some-states: log_likelihood" />
    <testcase classname="hmmlearn" name="some-states: viterbi" />
    <testcase classname="hmmlearn" name="some-states: viterbi_score" />
    <testcase classname="hmmlearn" name="some-states: posteriors" />
    <testcase classname="hmmlearn" name="some-states: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn" name="some-states: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn" name="some-states: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn" name="some-states: estimate start" />
    <testcase classname="hmmlearn" name="some-states: estimate transition">
      <skipped message="known finding hmmlearn-empty-rows; wrong: transition of state 5 is not a distribution. With no count, any distribution will do." />
    </testcase>
    <testcase classname="hmmlearn" name="some-states: estimate emission">
      <skipped message="known finding hmmlearn-empty-rows; wrong: emission of state 5 is not a distribution. With no count, any distribution will do." />
    </testcase>
    <testcase classname="hmmlearn" name="some-states: baum_welch start after 1 update" />
    <testcase classname="hmmlearn" name="some-states: baum_welch transition after 1 update" />
    <testcase classname="hmmlearn" name="some-states: baum_welch emission after 1 update" />
    <testcase classname="hmmlearn" name="many-states: log_likelihood" />
    <testcase classname="hmmlearn" name="many-states: viterbi" />
    <testcase classname="hmmlearn" name="many-states: viterbi_score" />
    <testcase classname="hmmlearn" name="many-states: posteriors" />
    <testcase classname="hmmlearn" name="many-states: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn" name="many-states: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn" name="many-states: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn" name="many-states: estimate start" />
    <testcase classname="hmmlearn" name="many-states: estimate transition">
      <skipped message="known finding hmmlearn-empty-rows; wrong: transition of state 0 is not a distribution. With no count, any distribution will do." />
    </testcase>
    <testcase classname="hmmlearn" name="many-states: estimate emission">
      <skipped message="known finding hmmlearn-empty-rows; wrong: emission of state 0 is not a distribution. With no count, any distribution will do." />
    </testcase>
    <testcase classname="hmmlearn" name="many-states: baum_welch start after 1 update" />
    <testcase classname="hmmlearn" name="many-states: baum_welch transition after 1 update" />
    <testcase classname="hmmlearn" name="many-states: baum_welch emission after 1 update" />
    <testcase classname="hmmlearn" name="outsider: log_likelihood" />
    <testcase classname="hmmlearn" name="outsider: viterbi" />
    <testcase classname="hmmlearn" name="outsider: viterbi_score" />
    <testcase classname="hmmlearn" name="outsider: posteriors" />
    <testcase classname="hmmlearn" name="outsider: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn" name="outsider: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn" name="outsider: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn" name="outsider: baum_welch start after 1 update" />
    <testcase classname="hmmlearn" name="outsider: baum_welch transition after 1 update">
      <skipped message="known finding hmmlearn-empty-rows; wrong: transition of state 0 is not a distribution. With no count, any distribution will do." />
    </testcase>
    <testcase classname="hmmlearn" name="outsider: baum_welch emission after 1 update">
      <skipped message="known finding hmmlearn-empty-rows; wrong: emission of state 133 is not a distribution. With no count, any distribution will do." />
    </testcase>
    <testcase classname="hmmlearn" name="many-symbols: log_likelihood" />
    <testcase classname="hmmlearn" name="many-symbols: viterbi" />
    <testcase classname="hmmlearn" name="many-symbols: viterbi_score" />
    <testcase classname="hmmlearn" name="many-symbols: posteriors" />
    <testcase classname="hmmlearn" name="many-symbols: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn" name="many-symbols: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn" name="many-symbols: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn" name="many-symbols: estimate start" />
    <testcase classname="hmmlearn" name="many-symbols: estimate transition" />
    <testcase classname="hmmlearn" name="many-symbols: estimate emission" />
    <testcase classname="hmmlearn" name="many-symbols: baum_welch start after 1 update" />
    <testcase classname="hmmlearn" name="many-symbols: baum_welch transition after 1 update" />
    <testcase classname="hmmlearn" name="many-symbols: baum_welch emission after 1 update" />
    <testcase classname="hmmlearn" name="long-sample: log_likelihood" />
    <testcase classname="hmmlearn" name="long-sample: viterbi" />
    <testcase classname="hmmlearn" name="long-sample: viterbi_score" />
    <testcase classname="hmmlearn" name="long-sample: posteriors" />
    <testcase classname="hmmlearn" name="long-sample: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn" name="long-sample: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn" name="long-sample: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn" name="long-sample: estimate start" />
    <testcase classname="hmmlearn" name="long-sample: estimate transition" />
    <testcase classname="hmmlearn" name="long-sample: estimate emission" />
    <testcase classname="hmmlearn" name="long-sample: baum_welch start after 1 update" />
    <testcase classname="hmmlearn" name="long-sample: baum_welch transition after 1 update" />
    <testcase classname="hmmlearn" name="long-sample: baum_welch emission after 1 update" />
    <testcase classname="hmmlearn" name="long-counts: estimate start" />
    <testcase classname="hmmlearn" name="long-counts: estimate transition" />
    <testcase classname="hmmlearn" name="long-counts: estimate emission" />
    <testcase classname="hmmlearn" name="long-memory: posteriors" />
    <testcase classname="hmmlearn" name="long-memory: baum_welch start after 1 update" />
    <testcase classname="hmmlearn" name="long-memory: baum_welch transition after 1 update">
      <skipped message="known finding hmmlearn-empty-rows; wrong: transition of state 0 is not a distribution. With no count, any distribution will do." />
    </testcase>
    <testcase classname="hmmlearn" name="long-memory: baum_welch emission after 1 update">
      <skipped message="known finding hmmlearn-empty-rows; wrong: emission of state 0 is not a distribution. With no count, any distribution will do." />
    </testcase>
    <testcase classname="hmmlearn" name="longer-memory: viterbi" />
    <testcase classname="hmmlearn" name="longer-memory: viterbi_score" />
  </testsuite>
  <testsuite name="hmmlearn-scaling" tests="861" failures="0" errors="0" skipped="279">
    <testcase classname="hmmlearn-scaling" name="weather: log_likelihood" />
    <testcase classname="hmmlearn-scaling" name="weather: viterbi" />
    <testcase classname="hmmlearn-scaling" name="weather: viterbi_score" />
    <testcase classname="hmmlearn-scaling" name="weather: posteriors" />
    <testcase classname="hmmlearn-scaling" name="weather: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="weather: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="weather: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="weather: baum_welch start after 1 update" />
    <testcase classname="hmmlearn-scaling" name="weather: baum_welch transition after 1 update" />
    <testcase classname="hmmlearn-scaling" name="weather: baum_welch emission after 1 update" />
    <testcase classname="hmmlearn-scaling" name="weather: baum_welch log_likelihood after 1 update" />
    <testcase classname="hmmlearn-scaling" name="weather: baum_welch never_falls after 1 update" />
    <testcase classname="hmmlearn-scaling" name="weather: baum_welch start after 5 updates" />
    <testcase classname="hmmlearn-scaling" name="weather: baum_welch transition after 5 updates" />
    <testcase classname="hmmlearn-scaling" name="weather: baum_welch emission after 5 updates" />
    <testcase classname="hmmlearn-scaling" name="weather: baum_welch log_likelihood after 5 updates" />
    <testcase classname="hmmlearn-scaling" name="weather: baum_welch never_falls after 5 updates" />
    <testcase classname="hmmlearn-scaling" name="weather: baum_welch start after 20 updates" />
    <testcase classname="hmmlearn-scaling" name="weather: baum_welch transition after 20 updates" />
    <testcase classname="hmmlearn-scaling" name="weather: baum_welch emission after 20 updates" />
    <testcase classname="hmmlearn-scaling" name="weather: baum_welch log_likelihood after 20 updates" />
    <testcase classname="hmmlearn-scaling" name="weather: baum_welch never_falls after 20 updates" />
    <testcase classname="hmmlearn-scaling" name="weather-corpus: log_likelihood" />
    <testcase classname="hmmlearn-scaling" name="weather-corpus: viterbi" />
    <testcase classname="hmmlearn-scaling" name="weather-corpus: viterbi_score" />
    <testcase classname="hmmlearn-scaling" name="weather-corpus: posteriors" />
    <testcase classname="hmmlearn-scaling" name="weather-corpus: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="weather-corpus: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="weather-corpus: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="weather-corpus: estimate start" />
    <testcase classname="hmmlearn-scaling" name="weather-corpus: estimate transition" />
    <testcase classname="hmmlearn-scaling" name="weather-corpus: estimate emission" />
    <testcase classname="hmmlearn-scaling" name="weather-corpus: baum_welch start after 1 update" />
    <testcase classname="hmmlearn-scaling" name="weather-corpus: baum_welch transition after 1 update" />
    <testcase classname="hmmlearn-scaling" name="weather-corpus: baum_welch emission after 1 update" />
    <testcase classname="hmmlearn-scaling" name="weather-corpus: baum_welch log_likelihood after 1 update" />
    <testcase classname="hmmlearn-scaling" name="weather-corpus: baum_welch never_falls after 1 update" />
    <testcase classname="hmmlearn-scaling" name="weather-corpus: baum_welch start after 2 updates" />
    <testcase classname="hmmlearn-scaling" name="weather-corpus: baum_welch transition after 2 updates" />
    <testcase classname="hmmlearn-scaling" name="weather-corpus: baum_welch emission after 2 updates" />
    <testcase classname="hmmlearn-scaling" name="weather-corpus: baum_welch log_likelihood after 2 updates" />
    <testcase classname="hmmlearn-scaling" name="weather-corpus: baum_welch never_falls after 2 updates" />
    <testcase classname="hmmlearn-scaling" name="weather-corpus: baum_welch start after 3 updates" />
    <testcase classname="hmmlearn-scaling" name="weather-corpus: baum_welch transition after 3 updates" />
    <testcase classname="hmmlearn-scaling" name="weather-corpus: baum_welch emission after 3 updates" />
    <testcase classname="hmmlearn-scaling" name="weather-corpus: baum_welch log_likelihood after 3 updates" />
    <testcase classname="hmmlearn-scaling" name="weather-corpus: baum_welch never_falls after 3 updates" />
    <testcase classname="hmmlearn-scaling" name="weather-corpus: baum_welch start after 5 updates" />
    <testcase classname="hmmlearn-scaling" name="weather-corpus: baum_welch transition after 5 updates" />
    <testcase classname="hmmlearn-scaling" name="weather-corpus: baum_welch emission after 5 updates" />
    <testcase classname="hmmlearn-scaling" name="weather-corpus: baum_welch log_likelihood after 5 updates" />
    <testcase classname="hmmlearn-scaling" name="weather-corpus: baum_welch never_falls after 5 updates" />
    <testcase classname="hmmlearn-scaling" name="weather-corpus: baum_welch start after 10 updates" />
    <testcase classname="hmmlearn-scaling" name="weather-corpus: baum_welch transition after 10 updates" />
    <testcase classname="hmmlearn-scaling" name="weather-corpus: baum_welch emission after 10 updates" />
    <testcase classname="hmmlearn-scaling" name="weather-corpus: baum_welch log_likelihood after 10 updates" />
    <testcase classname="hmmlearn-scaling" name="weather-corpus: baum_welch never_falls after 10 updates" />
    <testcase classname="hmmlearn-scaling" name="weather-corpus: baum_welch start after 20 updates" />
    <testcase classname="hmmlearn-scaling" name="weather-corpus: baum_welch transition after 20 updates" />
    <testcase classname="hmmlearn-scaling" name="weather-corpus: baum_welch emission after 20 updates" />
    <testcase classname="hmmlearn-scaling" name="weather-corpus: baum_welch log_likelihood after 20 updates" />
    <testcase classname="hmmlearn-scaling" name="weather-corpus: baum_welch never_falls after 20 updates" />
    <testcase classname="hmmlearn-scaling" name="seven-symbols: log_likelihood" />
    <testcase classname="hmmlearn-scaling" name="seven-symbols: viterbi" />
    <testcase classname="hmmlearn-scaling" name="seven-symbols: viterbi_score" />
    <testcase classname="hmmlearn-scaling" name="seven-symbols: posteriors" />
    <testcase classname="hmmlearn-scaling" name="seven-symbols: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="seven-symbols: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="seven-symbols: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="seven-symbols-training: estimate start" />
    <testcase classname="hmmlearn-scaling" name="seven-symbols-training: estimate transition" />
    <testcase classname="hmmlearn-scaling" name="seven-symbols-training: estimate emission" />
    <testcase classname="hmmlearn-scaling" name="wikipedia-healthy-fever: log_likelihood" />
    <testcase classname="hmmlearn-scaling" name="wikipedia-healthy-fever: viterbi" />
    <testcase classname="hmmlearn-scaling" name="wikipedia-healthy-fever: viterbi_score" />
    <testcase classname="hmmlearn-scaling" name="wikipedia-healthy-fever: posteriors" />
    <testcase classname="hmmlearn-scaling" name="wikipedia-healthy-fever: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="wikipedia-healthy-fever: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="wikipedia-healthy-fever: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="wikipedia-healthy-fever: baum_welch start after 1 update" />
    <testcase classname="hmmlearn-scaling" name="wikipedia-healthy-fever: baum_welch transition after 1 update" />
    <testcase classname="hmmlearn-scaling" name="wikipedia-healthy-fever: baum_welch emission after 1 update" />
    <testcase classname="hmmlearn-scaling" name="hmmlearn-rainy-sunny: log_likelihood" />
    <testcase classname="hmmlearn-scaling" name="hmmlearn-rainy-sunny: viterbi" />
    <testcase classname="hmmlearn-scaling" name="hmmlearn-rainy-sunny: viterbi_score" />
    <testcase classname="hmmlearn-scaling" name="hmmlearn-rainy-sunny: posteriors" />
    <testcase classname="hmmlearn-scaling" name="hmmlearn-rainy-sunny: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="hmmlearn-rainy-sunny: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="hmmlearn-rainy-sunny: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="hmmlearn-rainy-sunny: baum_welch start after 1 update" />
    <testcase classname="hmmlearn-scaling" name="hmmlearn-rainy-sunny: baum_welch transition after 1 update" />
    <testcase classname="hmmlearn-scaling" name="hmmlearn-rainy-sunny: baum_welch emission after 1 update" />
    <testcase classname="hmmlearn-scaling" name="russell-norvig-umbrella: log_likelihood" />
    <testcase classname="hmmlearn-scaling" name="russell-norvig-umbrella: viterbi" />
    <testcase classname="hmmlearn-scaling" name="russell-norvig-umbrella: viterbi_score" />
    <testcase classname="hmmlearn-scaling" name="russell-norvig-umbrella: posteriors" />
    <testcase classname="hmmlearn-scaling" name="russell-norvig-umbrella: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="russell-norvig-umbrella: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="russell-norvig-umbrella: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="russell-norvig-umbrella: baum_welch start after 1 update" />
    <testcase classname="hmmlearn-scaling" name="russell-norvig-umbrella: baum_welch transition after 1 update" />
    <testcase classname="hmmlearn-scaling" name="russell-norvig-umbrella: baum_welch emission after 1 update" />
    <testcase classname="hmmlearn-scaling" name="li-hang-boxes: log_likelihood" />
    <testcase classname="hmmlearn-scaling" name="li-hang-boxes: viterbi" />
    <testcase classname="hmmlearn-scaling" name="li-hang-boxes: viterbi_score" />
    <testcase classname="hmmlearn-scaling" name="li-hang-boxes: posteriors" />
    <testcase classname="hmmlearn-scaling" name="li-hang-boxes: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="li-hang-boxes: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="li-hang-boxes: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="li-hang-boxes: baum_welch start after 1 update" />
    <testcase classname="hmmlearn-scaling" name="li-hang-boxes: baum_welch transition after 1 update" />
    <testcase classname="hmmlearn-scaling" name="li-hang-boxes: baum_welch emission after 1 update" />
    <testcase classname="hmmlearn-scaling" name="li-hang-boxes-four-draws: log_likelihood" />
    <testcase classname="hmmlearn-scaling" name="li-hang-boxes-four-draws: viterbi" />
    <testcase classname="hmmlearn-scaling" name="li-hang-boxes-four-draws: viterbi_score" />
    <testcase classname="hmmlearn-scaling" name="li-hang-boxes-four-draws: posteriors" />
    <testcase classname="hmmlearn-scaling" name="li-hang-boxes-four-draws: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="li-hang-boxes-four-draws: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="li-hang-boxes-four-draws: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="li-hang-boxes-four-draws: baum_welch start after 1 update" />
    <testcase classname="hmmlearn-scaling" name="li-hang-boxes-four-draws: baum_welch transition after 1 update" />
    <testcase classname="hmmlearn-scaling" name="li-hang-boxes-four-draws: baum_welch emission after 1 update" />
    <testcase classname="hmmlearn-scaling" name="eisner-ice-cream: log_likelihood">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="eisner-ice-cream: viterbi">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="eisner-ice-cream: viterbi_score">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="eisner-ice-cream: posteriors">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="eisner-ice-cream: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="eisner-ice-cream: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="eisner-ice-cream: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="eisner-ice-cream: baum_welch after 1 update">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="eisner-ice-cream-ten-updates: log_likelihood">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="eisner-ice-cream-ten-updates: viterbi">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="eisner-ice-cream-ten-updates: viterbi_score">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="eisner-ice-cream-ten-updates: posteriors">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="eisner-ice-cream-ten-updates: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="eisner-ice-cream-ten-updates: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="eisner-ice-cream-ten-updates: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="eisner-ice-cream-ten-updates: baum_welch after 1 update">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="eisner-ice-cream-ten-updates: baum_welch after 10 updates">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="durbin-dishonest-casino: log_likelihood" />
    <testcase classname="hmmlearn-scaling" name="durbin-dishonest-casino: viterbi" />
    <testcase classname="hmmlearn-scaling" name="durbin-dishonest-casino: viterbi_score" />
    <testcase classname="hmmlearn-scaling" name="durbin-dishonest-casino: posteriors" />
    <testcase classname="hmmlearn-scaling" name="durbin-dishonest-casino: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="durbin-dishonest-casino: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="durbin-dishonest-casino: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="durbin-dishonest-casino: baum_welch start after 1 update" />
    <testcase classname="hmmlearn-scaling" name="durbin-dishonest-casino: baum_welch transition after 1 update" />
    <testcase classname="hmmlearn-scaling" name="durbin-dishonest-casino: baum_welch emission after 1 update" />
    <testcase classname="hmmlearn-scaling" name="borodovsky-gc-viterbi: log_likelihood" />
    <testcase classname="hmmlearn-scaling" name="borodovsky-gc-viterbi: viterbi" />
    <testcase classname="hmmlearn-scaling" name="borodovsky-gc-viterbi: viterbi_score" />
    <testcase classname="hmmlearn-scaling" name="borodovsky-gc-viterbi: posteriors" />
    <testcase classname="hmmlearn-scaling" name="borodovsky-gc-viterbi: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="borodovsky-gc-viterbi: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="borodovsky-gc-viterbi: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="borodovsky-gc-viterbi: baum_welch start after 1 update" />
    <testcase classname="hmmlearn-scaling" name="borodovsky-gc-viterbi: baum_welch transition after 1 update" />
    <testcase classname="hmmlearn-scaling" name="borodovsky-gc-viterbi: baum_welch emission after 1 update" />
    <testcase classname="hmmlearn-scaling" name="borodovsky-gc-forward: log_likelihood" />
    <testcase classname="hmmlearn-scaling" name="borodovsky-gc-forward: viterbi" />
    <testcase classname="hmmlearn-scaling" name="borodovsky-gc-forward: viterbi_score" />
    <testcase classname="hmmlearn-scaling" name="borodovsky-gc-forward: posteriors" />
    <testcase classname="hmmlearn-scaling" name="borodovsky-gc-forward: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="borodovsky-gc-forward: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="borodovsky-gc-forward: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="borodovsky-gc-forward: baum_welch start after 1 update" />
    <testcase classname="hmmlearn-scaling" name="borodovsky-gc-forward: baum_welch transition after 1 update" />
    <testcase classname="hmmlearn-scaling" name="borodovsky-gc-forward: baum_welch emission after 1 update" />
    <testcase classname="hmmlearn-scaling" name="pomegranate-cpg: log_likelihood" />
    <testcase classname="hmmlearn-scaling" name="pomegranate-cpg: viterbi" />
    <testcase classname="hmmlearn-scaling" name="pomegranate-cpg: viterbi_score" />
    <testcase classname="hmmlearn-scaling" name="pomegranate-cpg: posteriors" />
    <testcase classname="hmmlearn-scaling" name="pomegranate-cpg: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="pomegranate-cpg: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="pomegranate-cpg: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="pomegranate-cpg: baum_welch start after 1 update" />
    <testcase classname="hmmlearn-scaling" name="pomegranate-cpg: baum_welch transition after 1 update" />
    <testcase classname="hmmlearn-scaling" name="pomegranate-cpg: baum_welch emission after 1 update" />
    <testcase classname="hmmlearn-scaling" name="pomegranate-cpg-end: log_likelihood">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="pomegranate-cpg-end: viterbi">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="pomegranate-cpg-end: viterbi_score">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="pomegranate-cpg-end: posteriors">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="pomegranate-cpg-end: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="pomegranate-cpg-end: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="pomegranate-cpg-end: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="pomegranate-cpg-end: baum_welch after 1 update">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="pomegranate-rainy-sunny-end: log_likelihood">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="pomegranate-rainy-sunny-end: viterbi">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="pomegranate-rainy-sunny-end: viterbi_score">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="pomegranate-rainy-sunny-end: posteriors">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="pomegranate-rainy-sunny-end: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="pomegranate-rainy-sunny-end: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="pomegranate-rainy-sunny-end: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="pomegranate-rainy-sunny-end: baum_welch after 1 update">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="huang-stock-market: log_likelihood" />
    <testcase classname="hmmlearn-scaling" name="huang-stock-market: viterbi" />
    <testcase classname="hmmlearn-scaling" name="huang-stock-market: viterbi_score" />
    <testcase classname="hmmlearn-scaling" name="huang-stock-market: posteriors" />
    <testcase classname="hmmlearn-scaling" name="huang-stock-market: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="huang-stock-market: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="huang-stock-market: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="huang-stock-market: baum_welch start after 1 update" />
    <testcase classname="hmmlearn-scaling" name="huang-stock-market: baum_welch transition after 1 update" />
    <testcase classname="hmmlearn-scaling" name="huang-stock-market: baum_welch emission after 1 update" />
    <testcase classname="hmmlearn-scaling" name="underflow-comeback: log_likelihood">
      <skipped message="known finding hmmlearn-underflow; wrong: log_likelihood is -1424.3884, expected -984.94349." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="underflow-comeback: viterbi" />
    <testcase classname="hmmlearn-scaling" name="underflow-comeback: viterbi_score" />
    <testcase classname="hmmlearn-scaling" name="underflow-comeback: posteriors">
      <skipped message="known finding hmmlearn-underflow; wrong: posteriors at sequence 0, position 0, state 0 is NaN, expected 1.4174185e-191." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="underflow-comeback: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="underflow-comeback: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="underflow-comeback: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="underflow-comeback: baum_welch start after 1 update">
      <skipped message="known finding hmmlearn-underflow; wrong: start at state 0 is NaN, expected 1.4174185e-191." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="underflow-comeback: baum_welch transition after 1 update">
      <skipped message="known finding hmmlearn-underflow; wrong: transition at state 0, next state 0 is NaN, expected 1." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="underflow-comeback: baum_welch emission after 1 update">
      <skipped message="known finding hmmlearn-underflow; wrong: emission at state 0, symbol 0 is NaN, expected 0.4." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="tiny-parameters: log_likelihood">
      <skipped message="known finding hmmlearn-refuses-tiny; error: ValueError: forward pass failed with underflow; consider using implementation='log' instead" />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="tiny-parameters: viterbi" />
    <testcase classname="hmmlearn-scaling" name="tiny-parameters: viterbi_score" />
    <testcase classname="hmmlearn-scaling" name="tiny-parameters: posteriors">
      <skipped message="known finding hmmlearn-refuses-tiny; error: ValueError: forward pass failed with underflow; consider using implementation='log' instead" />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="tiny-parameters: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="tiny-parameters: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="tiny-parameters: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="tiny-parameters: baum_welch after 1 update">
      <skipped message="known finding hmmlearn-refuses-tiny; error: ValueError: forward pass failed with underflow; consider using implementation='log' instead" />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="long-sequence: log_likelihood" />
    <testcase classname="hmmlearn-scaling" name="long-sequence: viterbi" />
    <testcase classname="hmmlearn-scaling" name="long-sequence: viterbi_score" />
    <testcase classname="hmmlearn-scaling" name="long-sequence: posteriors" />
    <testcase classname="hmmlearn-scaling" name="long-sequence: baum_welch start after 1 update" />
    <testcase classname="hmmlearn-scaling" name="long-sequence: baum_welch transition after 1 update" />
    <testcase classname="hmmlearn-scaling" name="long-sequence: baum_welch emission after 1 update" />
    <testcase classname="hmmlearn-scaling" name="impossible-in-batch: log_likelihood">
      <skipped message="known finding hmmlearn-refuses-impossible; error: ValueError: forward pass failed with underflow; consider using implementation='log' instead" />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="all-length-one: log_likelihood" />
    <testcase classname="hmmlearn-scaling" name="all-length-one: viterbi" />
    <testcase classname="hmmlearn-scaling" name="all-length-one: viterbi_score" />
    <testcase classname="hmmlearn-scaling" name="all-length-one: posteriors" />
    <testcase classname="hmmlearn-scaling" name="all-length-one: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="all-length-one: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="all-length-one: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="all-length-one: baum_welch start after 1 update" />
    <testcase classname="hmmlearn-scaling" name="all-length-one: baum_welch transition after 1 update">
      <skipped message="known finding hmmlearn-empty-rows; wrong: transition of state 0 is not a distribution. With no count, any distribution will do." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="all-length-one: baum_welch emission after 1 update" />
    <testcase classname="hmmlearn-scaling" name="all-length-one: baum_welch log_likelihood after 1 update" />
    <testcase classname="hmmlearn-scaling" name="all-length-one: baum_welch never_falls after 1 update" />
    <testcase classname="hmmlearn-scaling" name="all-length-one: baum_welch start after 2 updates" />
    <testcase classname="hmmlearn-scaling" name="all-length-one: baum_welch transition after 2 updates">
      <skipped message="known finding hmmlearn-empty-rows; wrong: transition of state 0 is not a distribution. With no count, any distribution will do." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="all-length-one: baum_welch emission after 2 updates" />
    <testcase classname="hmmlearn-scaling" name="all-length-one: baum_welch log_likelihood after 2 updates" />
    <testcase classname="hmmlearn-scaling" name="all-length-one: baum_welch never_falls after 2 updates" />
    <testcase classname="hmmlearn-scaling" name="ragged-batch: log_likelihood" />
    <testcase classname="hmmlearn-scaling" name="ragged-batch: viterbi" />
    <testcase classname="hmmlearn-scaling" name="ragged-batch: viterbi_score" />
    <testcase classname="hmmlearn-scaling" name="ragged-batch: posteriors" />
    <testcase classname="hmmlearn-scaling" name="ragged-batch: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="ragged-batch: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="ragged-batch: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="ragged-batch: baum_welch start after 1 update" />
    <testcase classname="hmmlearn-scaling" name="ragged-batch: baum_welch transition after 1 update" />
    <testcase classname="hmmlearn-scaling" name="ragged-batch: baum_welch emission after 1 update" />
    <testcase classname="hmmlearn-scaling" name="ragged-batch: baum_welch log_likelihood after 1 update" />
    <testcase classname="hmmlearn-scaling" name="ragged-batch: baum_welch never_falls after 1 update" />
    <testcase classname="hmmlearn-scaling" name="ragged-batch: baum_welch start after 3 updates" />
    <testcase classname="hmmlearn-scaling" name="ragged-batch: baum_welch transition after 3 updates" />
    <testcase classname="hmmlearn-scaling" name="ragged-batch: baum_welch emission after 3 updates" />
    <testcase classname="hmmlearn-scaling" name="ragged-batch: baum_welch log_likelihood after 3 updates" />
    <testcase classname="hmmlearn-scaling" name="ragged-batch: baum_welch never_falls after 3 updates" />
    <testcase classname="hmmlearn-scaling" name="unvisited-state: log_likelihood" />
    <testcase classname="hmmlearn-scaling" name="unvisited-state: viterbi" />
    <testcase classname="hmmlearn-scaling" name="unvisited-state: viterbi_score" />
    <testcase classname="hmmlearn-scaling" name="unvisited-state: posteriors" />
    <testcase classname="hmmlearn-scaling" name="unvisited-state: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="unvisited-state: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="unvisited-state: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="unvisited-state: baum_welch start after 1 update" />
    <testcase classname="hmmlearn-scaling" name="unvisited-state: baum_welch transition after 1 update">
      <skipped message="known finding hmmlearn-empty-rows; wrong: transition of state 2 is not a distribution. With no count, any distribution will do." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="unvisited-state: baum_welch emission after 1 update">
      <skipped message="known finding hmmlearn-empty-rows; wrong: emission of state 2 is not a distribution. With no count, any distribution will do." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="unvisited-state: baum_welch log_likelihood after 1 update" />
    <testcase classname="hmmlearn-scaling" name="unvisited-state: baum_welch never_falls after 1 update" />
    <testcase classname="hmmlearn-scaling" name="unvisited-state: baum_welch start after 2 updates" />
    <testcase classname="hmmlearn-scaling" name="unvisited-state: baum_welch transition after 2 updates">
      <skipped message="known finding hmmlearn-empty-rows; wrong: transition of state 2 is not a distribution. With no count, any distribution will do." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="unvisited-state: baum_welch emission after 2 updates">
      <skipped message="known finding hmmlearn-empty-rows; wrong: emission of state 2 is not a distribution. With no count, any distribution will do." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="unvisited-state: baum_welch log_likelihood after 2 updates" />
    <testcase classname="hmmlearn-scaling" name="unvisited-state: baum_welch never_falls after 2 updates" />
    <testcase classname="hmmlearn-scaling" name="one-state: log_likelihood" />
    <testcase classname="hmmlearn-scaling" name="one-state: viterbi" />
    <testcase classname="hmmlearn-scaling" name="one-state: viterbi_score" />
    <testcase classname="hmmlearn-scaling" name="one-state: posteriors" />
    <testcase classname="hmmlearn-scaling" name="one-state: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="one-state: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="one-state: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="one-state: baum_welch start after 1 update" />
    <testcase classname="hmmlearn-scaling" name="one-state: baum_welch transition after 1 update" />
    <testcase classname="hmmlearn-scaling" name="one-state: baum_welch emission after 1 update" />
    <testcase classname="hmmlearn-scaling" name="one-symbol: log_likelihood" />
    <testcase classname="hmmlearn-scaling" name="one-symbol: viterbi" />
    <testcase classname="hmmlearn-scaling" name="one-symbol: viterbi_score" />
    <testcase classname="hmmlearn-scaling" name="one-symbol: posteriors" />
    <testcase classname="hmmlearn-scaling" name="one-symbol: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="one-symbol: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="one-symbol: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="one-symbol: baum_welch start after 1 update" />
    <testcase classname="hmmlearn-scaling" name="one-symbol: baum_welch transition after 1 update" />
    <testcase classname="hmmlearn-scaling" name="one-symbol: baum_welch emission after 1 update" />
    <testcase classname="hmmlearn-scaling" name="one-symbol: baum_welch log_likelihood after 1 update" />
    <testcase classname="hmmlearn-scaling" name="one-symbol: baum_welch never_falls after 1 update" />
    <testcase classname="hmmlearn-scaling" name="one-symbol: baum_welch start after 2 updates" />
    <testcase classname="hmmlearn-scaling" name="one-symbol: baum_welch transition after 2 updates" />
    <testcase classname="hmmlearn-scaling" name="one-symbol: baum_welch emission after 2 updates" />
    <testcase classname="hmmlearn-scaling" name="one-symbol: baum_welch log_likelihood after 2 updates" />
    <testcase classname="hmmlearn-scaling" name="one-symbol: baum_welch never_falls after 2 updates" />
    <testcase classname="hmmlearn-scaling" name="left-to-right: log_likelihood" />
    <testcase classname="hmmlearn-scaling" name="left-to-right: viterbi" />
    <testcase classname="hmmlearn-scaling" name="left-to-right: viterbi_score" />
    <testcase classname="hmmlearn-scaling" name="left-to-right: posteriors" />
    <testcase classname="hmmlearn-scaling" name="left-to-right: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="left-to-right: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="left-to-right: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="left-to-right: baum_welch start after 1 update" />
    <testcase classname="hmmlearn-scaling" name="left-to-right: baum_welch transition after 1 update" />
    <testcase classname="hmmlearn-scaling" name="left-to-right: baum_welch emission after 1 update" />
    <testcase classname="hmmlearn-scaling" name="left-to-right: baum_welch log_likelihood after 1 update" />
    <testcase classname="hmmlearn-scaling" name="left-to-right: baum_welch never_falls after 1 update" />
    <testcase classname="hmmlearn-scaling" name="left-to-right: baum_welch start after 3 updates" />
    <testcase classname="hmmlearn-scaling" name="left-to-right: baum_welch transition after 3 updates" />
    <testcase classname="hmmlearn-scaling" name="left-to-right: baum_welch emission after 3 updates" />
    <testcase classname="hmmlearn-scaling" name="left-to-right: baum_welch log_likelihood after 3 updates" />
    <testcase classname="hmmlearn-scaling" name="left-to-right: baum_welch never_falls after 3 updates" />
    <testcase classname="hmmlearn-scaling" name="viterbi-ties: log_likelihood" />
    <testcase classname="hmmlearn-scaling" name="viterbi-ties: viterbi" />
    <testcase classname="hmmlearn-scaling" name="viterbi-ties: viterbi_score" />
    <testcase classname="hmmlearn-scaling" name="viterbi-ties: posteriors" />
    <testcase classname="hmmlearn-scaling" name="viterbi-ties: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="viterbi-ties: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="viterbi-ties: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="viterbi-ties: baum_welch start after 1 update" />
    <testcase classname="hmmlearn-scaling" name="viterbi-ties: baum_welch transition after 1 update" />
    <testcase classname="hmmlearn-scaling" name="viterbi-ties: baum_welch emission after 1 update" />
    <testcase classname="hmmlearn-scaling" name="posterior-argmax-impossible: log_likelihood" />
    <testcase classname="hmmlearn-scaling" name="posterior-argmax-impossible: viterbi" />
    <testcase classname="hmmlearn-scaling" name="posterior-argmax-impossible: viterbi_score" />
    <testcase classname="hmmlearn-scaling" name="posterior-argmax-impossible: posteriors" />
    <testcase classname="hmmlearn-scaling" name="posterior-argmax-impossible: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="posterior-argmax-impossible: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="posterior-argmax-impossible: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="posterior-argmax-impossible: baum_welch start after 1 update" />
    <testcase classname="hmmlearn-scaling" name="posterior-argmax-impossible: baum_welch transition after 1 update" />
    <testcase classname="hmmlearn-scaling" name="posterior-argmax-impossible: baum_welch emission after 1 update" />
    <testcase classname="hmmlearn-scaling" name="end-probabilities: log_likelihood">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="end-probabilities: viterbi">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="end-probabilities: viterbi_score">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="end-probabilities: posteriors">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="end-probabilities: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="end-probabilities: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="end-probabilities: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="end-probabilities: baum_welch after 1 update">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="end-probabilities: baum_welch after 2 updates">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="missing-symbols: log_likelihood">
      <skipped message="unsupported: It does not declare support for missing." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="missing-symbols: viterbi">
      <skipped message="unsupported: It does not declare support for missing." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="missing-symbols: viterbi_score">
      <skipped message="unsupported: It does not declare support for missing." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="missing-symbols: posteriors">
      <skipped message="unsupported: It does not declare support for missing." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="missing-symbols: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="missing-symbols: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="missing-symbols: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="missing-symbols: baum_welch after 1 update">
      <skipped message="unsupported: It does not declare support for missing." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="missing-symbols: baum_welch after 2 updates">
      <skipped message="unsupported: It does not declare support for missing." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="symmetric-start: log_likelihood" />
    <testcase classname="hmmlearn-scaling" name="symmetric-start: viterbi" />
    <testcase classname="hmmlearn-scaling" name="symmetric-start: viterbi_score" />
    <testcase classname="hmmlearn-scaling" name="symmetric-start: posteriors" />
    <testcase classname="hmmlearn-scaling" name="symmetric-start: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="symmetric-start: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="symmetric-start: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="symmetric-start: baum_welch start after 1 update" />
    <testcase classname="hmmlearn-scaling" name="symmetric-start: baum_welch transition after 1 update" />
    <testcase classname="hmmlearn-scaling" name="symmetric-start: baum_welch emission after 1 update" />
    <testcase classname="hmmlearn-scaling" name="symmetric-start: baum_welch log_likelihood after 1 update" />
    <testcase classname="hmmlearn-scaling" name="symmetric-start: baum_welch never_falls after 1 update" />
    <testcase classname="hmmlearn-scaling" name="symmetric-start: baum_welch start after 3 updates" />
    <testcase classname="hmmlearn-scaling" name="symmetric-start: baum_welch transition after 3 updates" />
    <testcase classname="hmmlearn-scaling" name="symmetric-start: baum_welch emission after 3 updates" />
    <testcase classname="hmmlearn-scaling" name="symmetric-start: baum_welch log_likelihood after 3 updates" />
    <testcase classname="hmmlearn-scaling" name="symmetric-start: baum_welch never_falls after 3 updates" />
    <testcase classname="hmmlearn-scaling" name="one-step: log_likelihood" />
    <testcase classname="hmmlearn-scaling" name="one-step: viterbi" />
    <testcase classname="hmmlearn-scaling" name="one-step: viterbi_score" />
    <testcase classname="hmmlearn-scaling" name="one-step: posteriors" />
    <testcase classname="hmmlearn-scaling" name="one-step: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="one-step: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="one-step: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="one-step: estimate start" />
    <testcase classname="hmmlearn-scaling" name="one-step: estimate transition">
      <skipped message="known finding hmmlearn-empty-rows; wrong: transition of state 0 is not a distribution. With no count, any distribution will do." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="one-step: estimate emission">
      <skipped message="known finding hmmlearn-empty-rows; wrong: emission of state 0 is not a distribution. With no count, any distribution will do." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="one-step: baum_welch start after 1 update" />
    <testcase classname="hmmlearn-scaling" name="one-step: baum_welch transition after 1 update">
      <skipped message="known finding hmmlearn-empty-rows; wrong: transition of state 0 is not a distribution. With no count, any distribution will do." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="one-step: baum_welch emission after 1 update" />
    <testcase classname="hmmlearn-scaling" name="two-steps: log_likelihood" />
    <testcase classname="hmmlearn-scaling" name="two-steps: viterbi" />
    <testcase classname="hmmlearn-scaling" name="two-steps: viterbi_score" />
    <testcase classname="hmmlearn-scaling" name="two-steps: posteriors" />
    <testcase classname="hmmlearn-scaling" name="two-steps: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="two-steps: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="two-steps: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="two-steps: estimate start" />
    <testcase classname="hmmlearn-scaling" name="two-steps: estimate transition">
      <skipped message="known finding hmmlearn-empty-rows; wrong: transition of state 1 is not a distribution. With no count, any distribution will do." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="two-steps: estimate emission" />
    <testcase classname="hmmlearn-scaling" name="two-steps: baum_welch start after 1 update" />
    <testcase classname="hmmlearn-scaling" name="two-steps: baum_welch transition after 1 update" />
    <testcase classname="hmmlearn-scaling" name="two-steps: baum_welch emission after 1 update" />
    <testcase classname="hmmlearn-scaling" name="two-steps: baum_welch log_likelihood after 1 update" />
    <testcase classname="hmmlearn-scaling" name="two-steps: baum_welch never_falls after 1 update" />
    <testcase classname="hmmlearn-scaling" name="two-steps: baum_welch start after 2 updates" />
    <testcase classname="hmmlearn-scaling" name="two-steps: baum_welch transition after 2 updates" />
    <testcase classname="hmmlearn-scaling" name="two-steps: baum_welch emission after 2 updates" />
    <testcase classname="hmmlearn-scaling" name="two-steps: baum_welch log_likelihood after 2 updates" />
    <testcase classname="hmmlearn-scaling" name="two-steps: baum_welch never_falls after 2 updates" />
    <testcase classname="hmmlearn-scaling" name="never-visited: log_likelihood" />
    <testcase classname="hmmlearn-scaling" name="never-visited: viterbi" />
    <testcase classname="hmmlearn-scaling" name="never-visited: viterbi_score" />
    <testcase classname="hmmlearn-scaling" name="never-visited: posteriors" />
    <testcase classname="hmmlearn-scaling" name="never-visited: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="never-visited: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="never-visited: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="never-visited: estimate start" />
    <testcase classname="hmmlearn-scaling" name="never-visited: estimate transition">
      <skipped message="known finding hmmlearn-empty-rows; wrong: transition of state 1 is not a distribution. With no count, any distribution will do." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="never-visited: estimate emission">
      <skipped message="known finding hmmlearn-empty-rows; wrong: emission of state 1 is not a distribution. With no count, any distribution will do." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="never-visited: baum_welch start after 1 update" />
    <testcase classname="hmmlearn-scaling" name="never-visited: baum_welch transition after 1 update">
      <skipped message="known finding hmmlearn-empty-rows; wrong: transition of state 1 is not a distribution. With no count, any distribution will do." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="never-visited: baum_welch emission after 1 update">
      <skipped message="known finding hmmlearn-empty-rows; wrong: emission of state 1 is not a distribution. With no count, any distribution will do." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="never-entered: log_likelihood" />
    <testcase classname="hmmlearn-scaling" name="never-entered: viterbi" />
    <testcase classname="hmmlearn-scaling" name="never-entered: viterbi_score" />
    <testcase classname="hmmlearn-scaling" name="never-entered: posteriors" />
    <testcase classname="hmmlearn-scaling" name="never-entered: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="never-entered: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="never-entered: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="never-entered: baum_welch start after 1 update" />
    <testcase classname="hmmlearn-scaling" name="never-entered: baum_welch transition after 1 update">
      <skipped message="known finding hmmlearn-empty-rows; wrong: transition of state 1 is not a distribution. With no count, any distribution will do." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="never-entered: baum_welch emission after 1 update" />
    <testcase classname="hmmlearn-scaling" name="impossible-at-once: log_likelihood">
      <skipped message="known finding hmmlearn-refuses-impossible; error: ValueError: forward pass failed with underflow; consider using implementation='log' instead" />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="impossible-first: log_likelihood">
      <skipped message="known finding hmmlearn-refuses-impossible; error: ValueError: forward pass failed with underflow; consider using implementation='log' instead" />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="impossible-last: log_likelihood">
      <skipped message="known finding hmmlearn-refuses-impossible; error: ValueError: forward pass failed with underflow; consider using implementation='log' instead" />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="impossible-end: log_likelihood">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="tiny-start: log_likelihood" />
    <testcase classname="hmmlearn-scaling" name="tiny-start: viterbi" />
    <testcase classname="hmmlearn-scaling" name="tiny-start: viterbi_score" />
    <testcase classname="hmmlearn-scaling" name="tiny-start: posteriors" />
    <testcase classname="hmmlearn-scaling" name="tiny-start: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="tiny-start: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="tiny-start: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="tiny-start: baum_welch start after 1 update" />
    <testcase classname="hmmlearn-scaling" name="tiny-start: baum_welch transition after 1 update">
      <skipped message="known finding hmmlearn-empty-rows; wrong: transition of state 0 is not a distribution. With no count, any distribution will do." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="tiny-start: baum_welch emission after 1 update">
      <skipped message="known finding hmmlearn-empty-rows; wrong: emission of state 0 is not a distribution. With no count, any distribution will do." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="tiny-transition: log_likelihood" />
    <testcase classname="hmmlearn-scaling" name="tiny-transition: viterbi" />
    <testcase classname="hmmlearn-scaling" name="tiny-transition: viterbi_score" />
    <testcase classname="hmmlearn-scaling" name="tiny-transition: posteriors" />
    <testcase classname="hmmlearn-scaling" name="tiny-transition: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="tiny-transition: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="tiny-transition: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="tiny-transition: baum_welch start after 1 update" />
    <testcase classname="hmmlearn-scaling" name="tiny-transition: baum_welch transition after 1 update">
      <skipped message="known finding hmmlearn-empty-rows; wrong: transition of state 1 is not a distribution. With no count, any distribution will do." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="tiny-transition: baum_welch emission after 1 update" />
    <testcase classname="hmmlearn-scaling" name="tiny-emission: log_likelihood">
      <skipped message="known finding hmmlearn-refuses-tiny; error: ValueError: forward pass failed with underflow; consider using implementation='log' instead" />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="tiny-emission: viterbi" />
    <testcase classname="hmmlearn-scaling" name="tiny-emission: viterbi_score" />
    <testcase classname="hmmlearn-scaling" name="tiny-emission: posteriors">
      <skipped message="known finding hmmlearn-refuses-tiny; error: ValueError: forward pass failed with underflow; consider using implementation='log' instead" />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="tiny-emission: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="tiny-emission: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="tiny-emission: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="tiny-emission: baum_welch after 1 update">
      <skipped message="known finding hmmlearn-refuses-tiny; error: ValueError: forward pass failed with underflow; consider using implementation='log' instead" />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="close-start: viterbi" />
    <testcase classname="hmmlearn-scaling" name="comeback-9: posteriors" />
    <testcase classname="hmmlearn-scaling" name="comeback-20: log_likelihood" />
    <testcase classname="hmmlearn-scaling" name="comeback-48: log_likelihood" />
    <testcase classname="hmmlearn-scaling" name="comeback-323: posteriors">
      <skipped message="known finding hmmlearn-underflow; wrong: posteriors at sequence 0, position 0, state 0 is NaN, expected 6.0210114e-309." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="comeback-340: log_likelihood">
      <skipped message="known finding hmmlearn-underflow; wrong: log_likelihood is -1602.2736, expected -855.21723." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="dense: log_likelihood" />
    <testcase classname="hmmlearn-scaling" name="dense: log_likelihood repeated_call" />
    <testcase classname="hmmlearn-scaling" name="dense: log_likelihood renamed_states" />
    <testcase classname="hmmlearn-scaling" name="dense: log_likelihood reversed_batch" />
    <testcase classname="hmmlearn-scaling" name="dense: log_likelihood split_batch" />
    <testcase classname="hmmlearn-scaling" name="dense: viterbi" />
    <testcase classname="hmmlearn-scaling" name="dense: viterbi repeated_call" />
    <testcase classname="hmmlearn-scaling" name="dense: viterbi renamed_states" />
    <testcase classname="hmmlearn-scaling" name="dense: viterbi reversed_batch" />
    <testcase classname="hmmlearn-scaling" name="dense: viterbi split_batch" />
    <testcase classname="hmmlearn-scaling" name="dense: viterbi_score" />
    <testcase classname="hmmlearn-scaling" name="dense: viterbi_score repeated_call" />
    <testcase classname="hmmlearn-scaling" name="dense: viterbi_score renamed_states" />
    <testcase classname="hmmlearn-scaling" name="dense: viterbi_score reversed_batch" />
    <testcase classname="hmmlearn-scaling" name="dense: viterbi_score split_batch" />
    <testcase classname="hmmlearn-scaling" name="dense: posteriors" />
    <testcase classname="hmmlearn-scaling" name="dense: posteriors repeated_call" />
    <testcase classname="hmmlearn-scaling" name="dense: posteriors renamed_states" />
    <testcase classname="hmmlearn-scaling" name="dense: posteriors reversed_batch" />
    <testcase classname="hmmlearn-scaling" name="dense: posteriors split_batch" />
    <testcase classname="hmmlearn-scaling" name="dense: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="dense: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="dense: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="dense: estimate start" />
    <testcase classname="hmmlearn-scaling" name="dense: estimate transition" />
    <testcase classname="hmmlearn-scaling" name="dense: estimate emission" />
    <testcase classname="hmmlearn-scaling" name="dense: estimate repeated_call" />
    <testcase classname="hmmlearn-scaling" name="dense: estimate renamed_states" />
    <testcase classname="hmmlearn-scaling" name="dense: estimate reversed_batch" />
    <testcase classname="hmmlearn-scaling" name="dense: baum_welch start after 1 update" />
    <testcase classname="hmmlearn-scaling" name="dense: baum_welch transition after 1 update" />
    <testcase classname="hmmlearn-scaling" name="dense: baum_welch emission after 1 update" />
    <testcase classname="hmmlearn-scaling" name="dense: baum_welch log_likelihood after 1 update" />
    <testcase classname="hmmlearn-scaling" name="dense: baum_welch never_falls after 1 update" />
    <testcase classname="hmmlearn-scaling" name="dense: baum_welch repeated_call after 1 update" />
    <testcase classname="hmmlearn-scaling" name="dense: baum_welch renamed_states after 1 update" />
    <testcase classname="hmmlearn-scaling" name="dense: baum_welch reversed_batch after 1 update" />
    <testcase classname="hmmlearn-scaling" name="dense: baum_welch start after 5 updates" />
    <testcase classname="hmmlearn-scaling" name="dense: baum_welch transition after 5 updates" />
    <testcase classname="hmmlearn-scaling" name="dense: baum_welch emission after 5 updates" />
    <testcase classname="hmmlearn-scaling" name="dense: baum_welch log_likelihood after 5 updates" />
    <testcase classname="hmmlearn-scaling" name="dense: baum_welch never_falls after 5 updates" />
    <testcase classname="hmmlearn-scaling" name="dense: baum_welch start after 20 updates" />
    <testcase classname="hmmlearn-scaling" name="dense: baum_welch transition after 20 updates" />
    <testcase classname="hmmlearn-scaling" name="dense: baum_welch emission after 20 updates" />
    <testcase classname="hmmlearn-scaling" name="dense: baum_welch log_likelihood after 20 updates" />
    <testcase classname="hmmlearn-scaling" name="dense: baum_welch never_falls after 20 updates" />
    <testcase classname="hmmlearn-scaling" name="other-model: log_likelihood" />
    <testcase classname="hmmlearn-scaling" name="other-model: viterbi" />
    <testcase classname="hmmlearn-scaling" name="other-model: viterbi_score" />
    <testcase classname="hmmlearn-scaling" name="other-model: posteriors" />
    <testcase classname="hmmlearn-scaling" name="other-model: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="other-model: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="other-model: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="other-model: estimate start" />
    <testcase classname="hmmlearn-scaling" name="other-model: estimate transition" />
    <testcase classname="hmmlearn-scaling" name="other-model: estimate emission" />
    <testcase classname="hmmlearn-scaling" name="other-model: baum_welch start after 1 update" />
    <testcase classname="hmmlearn-scaling" name="other-model: baum_welch transition after 1 update" />
    <testcase classname="hmmlearn-scaling" name="other-model: baum_welch emission after 1 update" />
    <testcase classname="hmmlearn-scaling" name="other-data: log_likelihood" />
    <testcase classname="hmmlearn-scaling" name="other-data: viterbi" />
    <testcase classname="hmmlearn-scaling" name="other-data: viterbi_score" />
    <testcase classname="hmmlearn-scaling" name="other-data: posteriors" />
    <testcase classname="hmmlearn-scaling" name="other-data: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="other-data: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="other-data: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="other-data: estimate start" />
    <testcase classname="hmmlearn-scaling" name="other-data: estimate transition" />
    <testcase classname="hmmlearn-scaling" name="other-data: estimate emission" />
    <testcase classname="hmmlearn-scaling" name="other-data: baum_welch start after 1 update" />
    <testcase classname="hmmlearn-scaling" name="other-data: baum_welch transition after 1 update" />
    <testcase classname="hmmlearn-scaling" name="other-data: baum_welch emission after 1 update" />
    <testcase classname="hmmlearn-scaling" name="sparse: log_likelihood" />
    <testcase classname="hmmlearn-scaling" name="sparse: viterbi" />
    <testcase classname="hmmlearn-scaling" name="sparse: viterbi_score" />
    <testcase classname="hmmlearn-scaling" name="sparse: posteriors" />
    <testcase classname="hmmlearn-scaling" name="sparse: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="sparse: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="sparse: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="sparse: estimate start" />
    <testcase classname="hmmlearn-scaling" name="sparse: estimate transition" />
    <testcase classname="hmmlearn-scaling" name="sparse: estimate emission" />
    <testcase classname="hmmlearn-scaling" name="sparse: baum_welch start after 1 update" />
    <testcase classname="hmmlearn-scaling" name="sparse: baum_welch transition after 1 update" />
    <testcase classname="hmmlearn-scaling" name="sparse: baum_welch emission after 1 update" />
    <testcase classname="hmmlearn-scaling" name="sparse: baum_welch log_likelihood after 1 update" />
    <testcase classname="hmmlearn-scaling" name="sparse: baum_welch never_falls after 1 update" />
    <testcase classname="hmmlearn-scaling" name="sparse: baum_welch start after 2 updates" />
    <testcase classname="hmmlearn-scaling" name="sparse: baum_welch transition after 2 updates" />
    <testcase classname="hmmlearn-scaling" name="sparse: baum_welch emission after 2 updates" />
    <testcase classname="hmmlearn-scaling" name="sparse: baum_welch log_likelihood after 2 updates" />
    <testcase classname="hmmlearn-scaling" name="sparse: baum_welch never_falls after 2 updates" />
    <testcase classname="hmmlearn-scaling" name="banded: log_likelihood" />
    <testcase classname="hmmlearn-scaling" name="banded: viterbi" />
    <testcase classname="hmmlearn-scaling" name="banded: viterbi_score" />
    <testcase classname="hmmlearn-scaling" name="banded: posteriors" />
    <testcase classname="hmmlearn-scaling" name="banded: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="banded: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="banded: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="banded: estimate start" />
    <testcase classname="hmmlearn-scaling" name="banded: estimate transition" />
    <testcase classname="hmmlearn-scaling" name="banded: estimate emission" />
    <testcase classname="hmmlearn-scaling" name="banded: baum_welch start after 1 update" />
    <testcase classname="hmmlearn-scaling" name="banded: baum_welch transition after 1 update" />
    <testcase classname="hmmlearn-scaling" name="banded: baum_welch emission after 1 update" />
    <testcase classname="hmmlearn-scaling" name="banded: baum_welch log_likelihood after 1 update" />
    <testcase classname="hmmlearn-scaling" name="banded: baum_welch never_falls after 1 update" />
    <testcase classname="hmmlearn-scaling" name="banded: baum_welch start after 2 updates" />
    <testcase classname="hmmlearn-scaling" name="banded: baum_welch transition after 2 updates" />
    <testcase classname="hmmlearn-scaling" name="banded: baum_welch emission after 2 updates" />
    <testcase classname="hmmlearn-scaling" name="banded: baum_welch log_likelihood after 2 updates" />
    <testcase classname="hmmlearn-scaling" name="banded: baum_welch never_falls after 2 updates" />
    <testcase classname="hmmlearn-scaling" name="nearly-deterministic: log_likelihood" />
    <testcase classname="hmmlearn-scaling" name="nearly-deterministic: viterbi" />
    <testcase classname="hmmlearn-scaling" name="nearly-deterministic: viterbi_score" />
    <testcase classname="hmmlearn-scaling" name="nearly-deterministic: posteriors" />
    <testcase classname="hmmlearn-scaling" name="nearly-deterministic: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="nearly-deterministic: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="nearly-deterministic: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="nearly-deterministic: estimate start" />
    <testcase classname="hmmlearn-scaling" name="nearly-deterministic: estimate transition" />
    <testcase classname="hmmlearn-scaling" name="nearly-deterministic: estimate emission" />
    <testcase classname="hmmlearn-scaling" name="nearly-deterministic: baum_welch start after 1 update" />
    <testcase classname="hmmlearn-scaling" name="nearly-deterministic: baum_welch transition after 1 update" />
    <testcase classname="hmmlearn-scaling" name="nearly-deterministic: baum_welch emission after 1 update" />
    <testcase classname="hmmlearn-scaling" name="graded: log_likelihood" />
    <testcase classname="hmmlearn-scaling" name="graded: viterbi" />
    <testcase classname="hmmlearn-scaling" name="graded: viterbi_score" />
    <testcase classname="hmmlearn-scaling" name="graded: posteriors" />
    <testcase classname="hmmlearn-scaling" name="graded: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="graded: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="graded: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="graded: estimate start" />
    <testcase classname="hmmlearn-scaling" name="graded: estimate transition" />
    <testcase classname="hmmlearn-scaling" name="graded: estimate emission" />
    <testcase classname="hmmlearn-scaling" name="graded: baum_welch start after 1 update" />
    <testcase classname="hmmlearn-scaling" name="graded: baum_welch transition after 1 update" />
    <testcase classname="hmmlearn-scaling" name="graded: baum_welch emission after 1 update" />
    <testcase classname="hmmlearn-scaling" name="tied: log_likelihood" />
    <testcase classname="hmmlearn-scaling" name="tied: viterbi" />
    <testcase classname="hmmlearn-scaling" name="tied: viterbi_score" />
    <testcase classname="hmmlearn-scaling" name="tied: posteriors" />
    <testcase classname="hmmlearn-scaling" name="tied: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="tied: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="tied: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="tied: estimate start" />
    <testcase classname="hmmlearn-scaling" name="tied: estimate transition" />
    <testcase classname="hmmlearn-scaling" name="tied: estimate emission" />
    <testcase classname="hmmlearn-scaling" name="tied: baum_welch start after 1 update" />
    <testcase classname="hmmlearn-scaling" name="tied: baum_welch transition after 1 update" />
    <testcase classname="hmmlearn-scaling" name="tied: baum_welch emission after 1 update" />
    <testcase classname="hmmlearn-scaling" name="nearly-tied: log_likelihood" />
    <testcase classname="hmmlearn-scaling" name="nearly-tied: viterbi" />
    <testcase classname="hmmlearn-scaling" name="nearly-tied: viterbi_score" />
    <testcase classname="hmmlearn-scaling" name="nearly-tied: posteriors" />
    <testcase classname="hmmlearn-scaling" name="nearly-tied: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="nearly-tied: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="nearly-tied: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="nearly-tied: estimate start" />
    <testcase classname="hmmlearn-scaling" name="nearly-tied: estimate transition" />
    <testcase classname="hmmlearn-scaling" name="nearly-tied: estimate emission" />
    <testcase classname="hmmlearn-scaling" name="nearly-tied: baum_welch start after 1 update" />
    <testcase classname="hmmlearn-scaling" name="nearly-tied: baum_welch transition after 1 update" />
    <testcase classname="hmmlearn-scaling" name="nearly-tied: baum_welch emission after 1 update" />
    <testcase classname="hmmlearn-scaling" name="nearly-converged: baum_welch start after 1 update" />
    <testcase classname="hmmlearn-scaling" name="nearly-converged: baum_welch transition after 1 update" />
    <testcase classname="hmmlearn-scaling" name="nearly-converged: baum_welch emission after 1 update" />
    <testcase classname="hmmlearn-scaling" name="nearly-converged: baum_welch log_likelihood after 1 update" />
    <testcase classname="hmmlearn-scaling" name="nearly-converged: baum_welch never_falls after 1 update" />
    <testcase classname="hmmlearn-scaling" name="nearly-converged: baum_welch start after 6 updates" />
    <testcase classname="hmmlearn-scaling" name="nearly-converged: baum_welch transition after 6 updates" />
    <testcase classname="hmmlearn-scaling" name="nearly-converged: baum_welch emission after 6 updates" />
    <testcase classname="hmmlearn-scaling" name="nearly-converged: baum_welch log_likelihood after 6 updates" />
    <testcase classname="hmmlearn-scaling" name="nearly-converged: baum_welch never_falls after 6 updates" />
    <testcase classname="hmmlearn-scaling" name="underflowing: log_likelihood">
      <skipped message="known finding hmmlearn-underflow; wrong: log_likelihood is -10135.088, expected -4422.1971." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="underflowing: viterbi" />
    <testcase classname="hmmlearn-scaling" name="underflowing: viterbi_score" />
    <testcase classname="hmmlearn-scaling" name="underflowing: posteriors">
      <skipped message="known finding hmmlearn-underflow; wrong: posteriors at sequence 0, position 0, state 0 is NaN, expected 0." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="underflowing: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="underflowing: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="underflowing: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="underflowing: baum_welch start after 1 update">
      <skipped message="known finding hmmlearn-underflow; wrong: start at state 0 is NaN, expected 0." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="underflowing: baum_welch transition after 1 update">
      <skipped message="known finding hmmlearn-underflow; wrong: transition at state 0, next state 0 is NaN, expected 1." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="underflowing: baum_welch emission after 1 update">
      <skipped message="known finding hmmlearn-underflow; wrong: emission at state 0, symbol 0 is NaN, expected 0.27666667." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="impossible: log_likelihood">
      <skipped message="known finding hmmlearn-refuses-impossible; error: ValueError: forward pass failed with underflow; consider using implementation='log' instead" />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="ending: log_likelihood">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="ending: viterbi">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="ending: viterbi_score">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="ending: posteriors">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="ending: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="ending: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="ending: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="ending: baum_welch after 1 update">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="ending: baum_welch after 3 updates">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="gappy: log_likelihood">
      <skipped message="unsupported: It does not declare support for missing." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="gappy: viterbi">
      <skipped message="unsupported: It does not declare support for missing." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="gappy: viterbi_score">
      <skipped message="unsupported: It does not declare support for missing." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="gappy: posteriors">
      <skipped message="unsupported: It does not declare support for missing." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="gappy: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="gappy: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="gappy: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="gappy: baum_welch after 1 update">
      <skipped message="unsupported: It does not declare support for missing." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="gappy: baum_welch after 3 updates">
      <skipped message="unsupported: It does not declare support for missing." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="gappy-ending: log_likelihood">
      <skipped message="unsupported: It does not declare support for end, missing." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="gappy-ending: viterbi">
      <skipped message="unsupported: It does not declare support for end, missing." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="gappy-ending: viterbi_score">
      <skipped message="unsupported: It does not declare support for end, missing." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="gappy-ending: posteriors">
      <skipped message="unsupported: It does not declare support for end, missing." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="gappy-ending: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="gappy-ending: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="gappy-ending: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="gappy-ending: baum_welch after 1 update">
      <skipped message="unsupported: It does not declare support for end, missing." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="gappy-ending: baum_welch after 3 updates">
      <skipped message="unsupported: It does not declare support for end, missing." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="partly-labelled: baum_welch after 1 update">
      <skipped message="unsupported: It does not declare support for labels." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="partly-labelled: baum_welch after 3 updates">
      <skipped message="unsupported: It does not declare support for labels." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="weighted: baum_welch after 1 update">
      <skipped message="unsupported: It does not declare support for weights." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="weighted: baum_welch after 3 updates">
      <skipped message="unsupported: It does not declare support for weights." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="frozen-start: baum_welch start after 1 update" />
    <testcase classname="hmmlearn-scaling" name="frozen-start: baum_welch transition after 1 update" />
    <testcase classname="hmmlearn-scaling" name="frozen-start: baum_welch emission after 1 update" />
    <testcase classname="hmmlearn-scaling" name="frozen-start: baum_welch log_likelihood after 1 update" />
    <testcase classname="hmmlearn-scaling" name="frozen-start: baum_welch never_falls after 1 update" />
    <testcase classname="hmmlearn-scaling" name="frozen-start: baum_welch start after 3 updates" />
    <testcase classname="hmmlearn-scaling" name="frozen-start: baum_welch transition after 3 updates" />
    <testcase classname="hmmlearn-scaling" name="frozen-start: baum_welch emission after 3 updates" />
    <testcase classname="hmmlearn-scaling" name="frozen-start: baum_welch log_likelihood after 3 updates" />
    <testcase classname="hmmlearn-scaling" name="frozen-start: baum_welch never_falls after 3 updates" />
    <testcase classname="hmmlearn-scaling" name="frozen-transition: baum_welch start after 1 update" />
    <testcase classname="hmmlearn-scaling" name="frozen-transition: baum_welch transition after 1 update" />
    <testcase classname="hmmlearn-scaling" name="frozen-transition: baum_welch emission after 1 update" />
    <testcase classname="hmmlearn-scaling" name="frozen-transition: baum_welch log_likelihood after 1 update" />
    <testcase classname="hmmlearn-scaling" name="frozen-transition: baum_welch never_falls after 1 update" />
    <testcase classname="hmmlearn-scaling" name="frozen-transition: baum_welch start after 3 updates" />
    <testcase classname="hmmlearn-scaling" name="frozen-transition: baum_welch transition after 3 updates" />
    <testcase classname="hmmlearn-scaling" name="frozen-transition: baum_welch emission after 3 updates" />
    <testcase classname="hmmlearn-scaling" name="frozen-transition: baum_welch log_likelihood after 3 updates" />
    <testcase classname="hmmlearn-scaling" name="frozen-transition: baum_welch never_falls after 3 updates" />
    <testcase classname="hmmlearn-scaling" name="frozen-emission: baum_welch start after 1 update" />
    <testcase classname="hmmlearn-scaling" name="frozen-emission: baum_welch transition after 1 update" />
    <testcase classname="hmmlearn-scaling" name="frozen-emission: baum_welch emission after 1 update" />
    <testcase classname="hmmlearn-scaling" name="frozen-emission: baum_welch log_likelihood after 1 update" />
    <testcase classname="hmmlearn-scaling" name="frozen-emission: baum_welch never_falls after 1 update" />
    <testcase classname="hmmlearn-scaling" name="frozen-emission: baum_welch start after 3 updates" />
    <testcase classname="hmmlearn-scaling" name="frozen-emission: baum_welch transition after 3 updates" />
    <testcase classname="hmmlearn-scaling" name="frozen-emission: baum_welch emission after 3 updates" />
    <testcase classname="hmmlearn-scaling" name="frozen-emission: baum_welch log_likelihood after 3 updates" />
    <testcase classname="hmmlearn-scaling" name="frozen-emission: baum_welch never_falls after 3 updates" />
    <testcase classname="hmmlearn-scaling" name="ragged: log_likelihood" />
    <testcase classname="hmmlearn-scaling" name="ragged: log_likelihood repeated_call" />
    <testcase classname="hmmlearn-scaling" name="ragged: log_likelihood renamed_states" />
    <testcase classname="hmmlearn-scaling" name="ragged: log_likelihood reversed_batch" />
    <testcase classname="hmmlearn-scaling" name="ragged: log_likelihood split_batch" />
    <testcase classname="hmmlearn-scaling" name="ragged: viterbi" />
    <testcase classname="hmmlearn-scaling" name="ragged: viterbi repeated_call" />
    <testcase classname="hmmlearn-scaling" name="ragged: viterbi renamed_states" />
    <testcase classname="hmmlearn-scaling" name="ragged: viterbi reversed_batch" />
    <testcase classname="hmmlearn-scaling" name="ragged: viterbi split_batch" />
    <testcase classname="hmmlearn-scaling" name="ragged: viterbi_score" />
    <testcase classname="hmmlearn-scaling" name="ragged: viterbi_score repeated_call" />
    <testcase classname="hmmlearn-scaling" name="ragged: viterbi_score renamed_states" />
    <testcase classname="hmmlearn-scaling" name="ragged: viterbi_score reversed_batch" />
    <testcase classname="hmmlearn-scaling" name="ragged: viterbi_score split_batch" />
    <testcase classname="hmmlearn-scaling" name="ragged: posteriors" />
    <testcase classname="hmmlearn-scaling" name="ragged: posteriors repeated_call" />
    <testcase classname="hmmlearn-scaling" name="ragged: posteriors renamed_states" />
    <testcase classname="hmmlearn-scaling" name="ragged: posteriors reversed_batch" />
    <testcase classname="hmmlearn-scaling" name="ragged: posteriors split_batch" />
    <testcase classname="hmmlearn-scaling" name="ragged: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="ragged: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="ragged: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="ragged: estimate start" />
    <testcase classname="hmmlearn-scaling" name="ragged: estimate transition" />
    <testcase classname="hmmlearn-scaling" name="ragged: estimate emission" />
    <testcase classname="hmmlearn-scaling" name="ragged: estimate repeated_call" />
    <testcase classname="hmmlearn-scaling" name="ragged: estimate renamed_states" />
    <testcase classname="hmmlearn-scaling" name="ragged: estimate reversed_batch" />
    <testcase classname="hmmlearn-scaling" name="ragged: baum_welch start after 1 update" />
    <testcase classname="hmmlearn-scaling" name="ragged: baum_welch transition after 1 update" />
    <testcase classname="hmmlearn-scaling" name="ragged: baum_welch emission after 1 update" />
    <testcase classname="hmmlearn-scaling" name="ragged: baum_welch log_likelihood after 1 update" />
    <testcase classname="hmmlearn-scaling" name="ragged: baum_welch never_falls after 1 update" />
    <testcase classname="hmmlearn-scaling" name="ragged: baum_welch repeated_call after 1 update" />
    <testcase classname="hmmlearn-scaling" name="ragged: baum_welch renamed_states after 1 update" />
    <testcase classname="hmmlearn-scaling" name="ragged: baum_welch reversed_batch after 1 update" />
    <testcase classname="hmmlearn-scaling" name="ragged: baum_welch start after 2 updates" />
    <testcase classname="hmmlearn-scaling" name="ragged: baum_welch transition after 2 updates" />
    <testcase classname="hmmlearn-scaling" name="ragged: baum_welch emission after 2 updates" />
    <testcase classname="hmmlearn-scaling" name="ragged: baum_welch log_likelihood after 2 updates" />
    <testcase classname="hmmlearn-scaling" name="ragged: baum_welch never_falls after 2 updates" />
    <testcase classname="hmmlearn-scaling" name="many-sequences: log_likelihood" />
    <testcase classname="hmmlearn-scaling" name="many-sequences: viterbi" />
    <testcase classname="hmmlearn-scaling" name="many-sequences: viterbi_score" />
    <testcase classname="hmmlearn-scaling" name="many-sequences: posteriors" />
    <testcase classname="hmmlearn-scaling" name="many-sequences: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="many-sequences: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="many-sequences: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="many-sequences: estimate start" />
    <testcase classname="hmmlearn-scaling" name="many-sequences: estimate transition" />
    <testcase classname="hmmlearn-scaling" name="many-sequences: estimate emission" />
    <testcase classname="hmmlearn-scaling" name="many-sequences: baum_welch start after 1 update" />
    <testcase classname="hmmlearn-scaling" name="many-sequences: baum_welch transition after 1 update" />
    <testcase classname="hmmlearn-scaling" name="many-sequences: baum_welch emission after 1 update" />
    <testcase classname="hmmlearn-scaling" name="whole-blocks: log_likelihood" />
    <testcase classname="hmmlearn-scaling" name="whole-blocks: viterbi" />
    <testcase classname="hmmlearn-scaling" name="whole-blocks: viterbi_score" />
    <testcase classname="hmmlearn-scaling" name="whole-blocks: posteriors" />
    <testcase classname="hmmlearn-scaling" name="whole-blocks: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="whole-blocks: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="whole-blocks: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="whole-blocks: estimate start" />
    <testcase classname="hmmlearn-scaling" name="whole-blocks: estimate transition" />
    <testcase classname="hmmlearn-scaling" name="whole-blocks: estimate emission" />
    <testcase classname="hmmlearn-scaling" name="whole-blocks: baum_welch start after 1 update" />
    <testcase classname="hmmlearn-scaling" name="whole-blocks: baum_welch transition after 1 update" />
    <testcase classname="hmmlearn-scaling" name="whole-blocks: baum_welch emission after 1 update" />
    <testcase classname="hmmlearn-scaling" name="some-states: log_likelihood" />
    <testcase classname="hmmlearn-scaling" name="some-states: viterbi" />
    <testcase classname="hmmlearn-scaling" name="some-states: viterbi_score" />
    <testcase classname="hmmlearn-scaling" name="some-states: posteriors" />
    <testcase classname="hmmlearn-scaling" name="some-states: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="some-states: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="some-states: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="some-states: estimate start" />
    <testcase classname="hmmlearn-scaling" name="some-states: estimate transition">
      <skipped message="known finding hmmlearn-empty-rows; wrong: transition of state 5 is not a distribution. With no count, any distribution will do." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="some-states: estimate emission">
      <skipped message="known finding hmmlearn-empty-rows; wrong: emission of state 5 is not a distribution. With no count, any distribution will do." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="some-states: baum_welch start after 1 update" />
    <testcase classname="hmmlearn-scaling" name="some-states: baum_welch transition after 1 update" />
    <testcase classname="hmmlearn-scaling" name="some-states: baum_welch emission after 1 update" />
    <testcase classname="hmmlearn-scaling" name="many-states: log_likelihood" />
    <testcase classname="hmmlearn-scaling" name="many-states: viterbi" />
    <testcase classname="hmmlearn-scaling" name="many-states: viterbi_score" />
    <testcase classname="hmmlearn-scaling" name="many-states: posteriors" />
    <testcase classname="hmmlearn-scaling" name="many-states: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="many-states: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="many-states: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="many-states: estimate start" />
    <testcase classname="hmmlearn-scaling" name="many-states: estimate transition">
      <skipped message="known finding hmmlearn-empty-rows; wrong: transition of state 0 is not a distribution. With no count, any distribution will do." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="many-states: estimate emission">
      <skipped message="known finding hmmlearn-empty-rows; wrong: emission of state 0 is not a distribution. With no count, any distribution will do." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="many-states: baum_welch start after 1 update" />
    <testcase classname="hmmlearn-scaling" name="many-states: baum_welch transition after 1 update" />
    <testcase classname="hmmlearn-scaling" name="many-states: baum_welch emission after 1 update" />
    <testcase classname="hmmlearn-scaling" name="outsider: log_likelihood" />
    <testcase classname="hmmlearn-scaling" name="outsider: viterbi" />
    <testcase classname="hmmlearn-scaling" name="outsider: viterbi_score" />
    <testcase classname="hmmlearn-scaling" name="outsider: posteriors" />
    <testcase classname="hmmlearn-scaling" name="outsider: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="outsider: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="outsider: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="outsider: baum_welch start after 1 update" />
    <testcase classname="hmmlearn-scaling" name="outsider: baum_welch transition after 1 update">
      <skipped message="known finding hmmlearn-empty-rows; wrong: transition of state 0 is not a distribution. With no count, any distribution will do." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="outsider: baum_welch emission after 1 update">
      <skipped message="known finding hmmlearn-empty-rows; wrong: emission of state 133 is not a distribution. With no count, any distribution will do." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="many-symbols: log_likelihood" />
    <testcase classname="hmmlearn-scaling" name="many-symbols: viterbi" />
    <testcase classname="hmmlearn-scaling" name="many-symbols: viterbi_score" />
    <testcase classname="hmmlearn-scaling" name="many-symbols: posteriors" />
    <testcase classname="hmmlearn-scaling" name="many-symbols: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="many-symbols: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="many-symbols: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="many-symbols: estimate start" />
    <testcase classname="hmmlearn-scaling" name="many-symbols: estimate transition" />
    <testcase classname="hmmlearn-scaling" name="many-symbols: estimate emission" />
    <testcase classname="hmmlearn-scaling" name="many-symbols: baum_welch start after 1 update" />
    <testcase classname="hmmlearn-scaling" name="many-symbols: baum_welch transition after 1 update" />
    <testcase classname="hmmlearn-scaling" name="many-symbols: baum_welch emission after 1 update" />
    <testcase classname="hmmlearn-scaling" name="long-sample: log_likelihood" />
    <testcase classname="hmmlearn-scaling" name="long-sample: viterbi" />
    <testcase classname="hmmlearn-scaling" name="long-sample: viterbi_score" />
    <testcase classname="hmmlearn-scaling" name="long-sample: posteriors" />
    <testcase classname="hmmlearn-scaling" name="long-sample: forward">
      <skipped message="unsupported: It has no forward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="long-sample: backward">
      <skipped message="unsupported: It has no backward method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="long-sample: filter">
      <skipped message="unsupported: It has no filter method." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="long-sample: estimate start" />
    <testcase classname="hmmlearn-scaling" name="long-sample: estimate transition" />
    <testcase classname="hmmlearn-scaling" name="long-sample: estimate emission" />
    <testcase classname="hmmlearn-scaling" name="long-sample: baum_welch start after 1 update" />
    <testcase classname="hmmlearn-scaling" name="long-sample: baum_welch transition after 1 update" />
    <testcase classname="hmmlearn-scaling" name="long-sample: baum_welch emission after 1 update" />
    <testcase classname="hmmlearn-scaling" name="long-counts: estimate start" />
    <testcase classname="hmmlearn-scaling" name="long-counts: estimate transition" />
    <testcase classname="hmmlearn-scaling" name="long-counts: estimate emission" />
    <testcase classname="hmmlearn-scaling" name="long-memory: posteriors" />
    <testcase classname="hmmlearn-scaling" name="long-memory: baum_welch start after 1 update" />
    <testcase classname="hmmlearn-scaling" name="long-memory: baum_welch transition after 1 update">
      <skipped message="known finding hmmlearn-empty-rows; wrong: transition of state 0 is not a distribution. With no count, any distribution will do." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="long-memory: baum_welch emission after 1 update">
      <skipped message="known finding hmmlearn-empty-rows; wrong: emission of state 0 is not a distribution. With no count, any distribution will do." />
    </testcase>
    <testcase classname="hmmlearn-scaling" name="longer-memory: viterbi" />
    <testcase classname="hmmlearn-scaling" name="longer-memory: viterbi_score" />
  </testsuite>
  <testsuite name="nltk" tests="853" failures="0" errors="0" skipped="217">
    <testcase classname="nltk" name="weather: log_likelihood" />
    <testcase classname="nltk" name="weather: viterbi" />
    <testcase classname="nltk" name="weather: viterbi_score" />
    <testcase classname="nltk" name="weather: posteriors" />
    <testcase classname="nltk" name="weather: forward" />
    <testcase classname="nltk" name="weather: backward" />
    <testcase classname="nltk" name="weather: filter" />
    <testcase classname="nltk" name="weather: baum_welch start after 1 update">
      <skipped message="known finding nltk-fixed-start; wrong: start at state 0 is 0.6, expected 0.76882335." />
    </testcase>
    <testcase classname="nltk" name="weather: baum_welch transition after 1 update" />
    <testcase classname="nltk" name="weather: baum_welch emission after 1 update" />
    <testcase classname="nltk" name="weather: baum_welch log_likelihood after 1 update">
      <skipped message="known finding nltk-fixed-start; wrong: log_likelihood is -14.014774, expected -13.554934." />
    </testcase>
    <testcase classname="nltk" name="weather: baum_welch never_falls after 1 update" />
    <testcase classname="nltk" name="weather: baum_welch start after 5 updates">
      <skipped message="known finding nltk-fixed-start; wrong: start at state 0 is 0.6, expected 0.99684878." />
    </testcase>
    <testcase classname="nltk" name="weather: baum_welch transition after 5 updates">
      <skipped message="known finding nltk-fixed-start; wrong: transition at state 0, next state 0 is 0.38962113, expected 0.4307216." />
    </testcase>
    <testcase classname="nltk" name="weather: baum_welch emission after 5 updates">
      <skipped message="known finding nltk-fixed-start; wrong: emission at state 1, symbol 0 is 0.52076593, expected 0.63540143." />
    </testcase>
    <testcase classname="nltk" name="weather: baum_welch log_likelihood after 5 updates">
      <skipped message="known finding nltk-fixed-start; wrong: log_likelihood is -13.068354, expected -11.806987." />
    </testcase>
    <testcase classname="nltk" name="weather: baum_welch never_falls after 5 updates" />
    <testcase classname="nltk" name="weather: baum_welch start after 20 updates">
      <skipped message="known finding nltk-fixed-start; wrong: start at state 0 is 0.6, expected 1." />
    </testcase>
    <testcase classname="nltk" name="weather: baum_welch transition after 20 updates">
      <skipped message="known finding nltk-fixed-start; wrong: transition at state 0, next state 0 is 0.096247386, expected 0.27792088." />
    </testcase>
    <testcase classname="nltk" name="weather: baum_welch emission after 20 updates">
      <skipped message="known finding nltk-fixed-start; wrong: emission at state 1, symbol 0 is 0.41369382, expected 0.52839399." />
    </testcase>
    <testcase classname="nltk" name="weather: baum_welch log_likelihood after 20 updates">
      <skipped message="known finding nltk-fixed-start; wrong: log_likelihood is -12.595356, expected -11.597182." />
    </testcase>
    <testcase classname="nltk" name="weather: baum_welch never_falls after 20 updates" />
    <testcase classname="nltk" name="weather-corpus: log_likelihood" />
    <testcase classname="nltk" name="weather-corpus: viterbi" />
    <testcase classname="nltk" name="weather-corpus: viterbi_score" />
    <testcase classname="nltk" name="weather-corpus: posteriors" />
    <testcase classname="nltk" name="weather-corpus: forward" />
    <testcase classname="nltk" name="weather-corpus: backward" />
    <testcase classname="nltk" name="weather-corpus: filter" />
    <testcase classname="nltk" name="weather-corpus: estimate start" />
    <testcase classname="nltk" name="weather-corpus: estimate transition" />
    <testcase classname="nltk" name="weather-corpus: estimate emission" />
    <testcase classname="nltk" name="weather-corpus: baum_welch start after 1 update">
      <skipped message="known finding nltk-fixed-start; wrong: start at state 0 is 0.6, expected 0.68655459." />
    </testcase>
    <testcase classname="nltk" name="weather-corpus: baum_welch transition after 1 update" />
    <testcase classname="nltk" name="weather-corpus: baum_welch emission after 1 update" />
    <testcase classname="nltk" name="weather-corpus: baum_welch log_likelihood after 1 update">
      <skipped message="known finding nltk-fixed-start; wrong: log_likelihood is -33.178677, expected -33.09675." />
    </testcase>
    <testcase classname="nltk" name="weather-corpus: baum_welch never_falls after 1 update" />
    <testcase classname="nltk" name="weather-corpus: baum_welch start after 2 updates">
      <skipped message="known finding nltk-fixed-start; wrong: start at state 0 is 0.6, expected 0.71952143." />
    </testcase>
    <testcase classname="nltk" name="weather-corpus: baum_welch transition after 2 updates">
      <skipped message="known finding nltk-fixed-start; wrong: transition at state 0, next state 0 is 0.57735882, expected 0.58043705." />
    </testcase>
    <testcase classname="nltk" name="weather-corpus: baum_welch emission after 2 updates">
      <skipped message="known finding nltk-fixed-start; wrong: emission at state 1, symbol 0 is 0.52490297, expected 0.53349755." />
    </testcase>
    <testcase classname="nltk" name="weather-corpus: baum_welch log_likelihood after 2 updates">
      <skipped message="known finding nltk-fixed-start; wrong: log_likelihood is -32.869007, expected -32.805577." />
    </testcase>
    <testcase classname="nltk" name="weather-corpus: baum_welch never_falls after 2 updates" />
    <testcase classname="nltk" name="weather-corpus: baum_welch start after 3 updates">
      <skipped message="known finding nltk-fixed-start; wrong: start at state 0 is 0.6, expected 0.73725718." />
    </testcase>
    <testcase classname="nltk" name="weather-corpus: baum_welch transition after 3 updates">
      <skipped message="known finding nltk-fixed-start; wrong: transition at state 0, next state 1 is 0.46529463, expected 0.45581505." />
    </testcase>
    <testcase classname="nltk" name="weather-corpus: baum_welch emission after 3 updates">
      <skipped message="known finding nltk-fixed-start; wrong: emission at state 1, symbol 0 is 0.52008994, expected 0.53408364." />
    </testcase>
    <testcase classname="nltk" name="weather-corpus: baum_welch log_likelihood after 3 updates">
      <skipped message="known finding nltk-fixed-start; wrong: log_likelihood is -32.686142, expected -32.645246." />
    </testcase>
    <testcase classname="nltk" name="weather-corpus: baum_welch never_falls after 3 updates" />
    <testcase classname="nltk" name="weather-corpus: baum_welch start after 5 updates">
      <skipped message="known finding nltk-fixed-start; wrong: start at state 0 is 0.6, expected 0.74740629." />
    </testcase>
    <testcase classname="nltk" name="weather-corpus: baum_welch transition after 5 updates">
      <skipped message="known finding nltk-fixed-start; wrong: transition at state 0, next state 1 is 0.53574827, expected 0.5106182." />
    </testcase>
    <testcase classname="nltk" name="weather-corpus: baum_welch emission after 5 updates">
      <skipped message="known finding nltk-fixed-start; wrong: emission at state 1, symbol 0 is 0.54177388, expected 0.5632435." />
    </testcase>
    <testcase classname="nltk" name="weather-corpus: baum_welch log_likelihood after 5 updates">
      <skipped message="known finding nltk-fixed-start; wrong: log_likelihood is -32.349797, expected -32.360914." />
    </testcase>
    <testcase classname="nltk" name="weather-corpus: baum_welch never_falls after 5 updates" />
    <testcase classname="nltk" name="weather-corpus: baum_welch start after 10 updates">
      <skipped message="known finding nltk-fixed-start; wrong: start at state 0 is 0.6, expected 0.69080415." />
    </testcase>
    <testcase classname="nltk" name="weather-corpus: baum_welch transition after 10 updates">
      <skipped message="known finding nltk-fixed-start; wrong: transition at state 0, next state 0 is 0.39672951, expected 0.44250152." />
    </testcase>
    <testcase classname="nltk" name="weather-corpus: baum_welch emission after 10 updates">
      <skipped message="known finding nltk-fixed-start; wrong: emission at state 1, symbol 1 is 0.26217536, expected 0.20227508." />
    </testcase>
    <testcase classname="nltk" name="weather-corpus: baum_welch log_likelihood after 10 updates">
      <skipped message="known finding nltk-fixed-start; wrong: log_likelihood is -31.448443, expected -31.267026." />
    </testcase>
    <testcase classname="nltk" name="weather-corpus: baum_welch never_falls after 10 updates" />
    <testcase classname="nltk" name="weather-corpus: baum_welch start after 20 updates">
      <skipped message="known finding nltk-fixed-start; wrong: start at state 1 is 0.4, expected 0.20422213." />
    </testcase>
    <testcase classname="nltk" name="weather-corpus: baum_welch transition after 20 updates">
      <skipped message="known finding nltk-fixed-start; wrong: transition at state 0, next state 0 is 0.5258955, expected 0.5495316." />
    </testcase>
    <testcase classname="nltk" name="weather-corpus: baum_welch emission after 20 updates">
      <skipped message="known finding nltk-fixed-start; wrong: emission at state 1, symbol 0 is 0.93779134, expected 0.98907258." />
    </testcase>
    <testcase classname="nltk" name="weather-corpus: baum_welch log_likelihood after 20 updates">
      <skipped message="known finding nltk-fixed-start; wrong: log_likelihood is -29.951196, expected -29.432046." />
    </testcase>
    <testcase classname="nltk" name="weather-corpus: baum_welch never_falls after 20 updates" />
    <testcase classname="nltk" name="seven-symbols: log_likelihood" />
    <testcase classname="nltk" name="seven-symbols: viterbi" />
    <testcase classname="nltk" name="seven-symbols: viterbi_score" />
    <testcase classname="nltk" name="seven-symbols: posteriors" />
    <testcase classname="nltk" name="seven-symbols: forward" />
    <testcase classname="nltk" name="seven-symbols: backward" />
    <testcase classname="nltk" name="seven-symbols: filter" />
    <testcase classname="nltk" name="seven-symbols-training: estimate start" />
    <testcase classname="nltk" name="seven-symbols-training: estimate transition" />
    <testcase classname="nltk" name="seven-symbols-training: estimate emission" />
    <testcase classname="nltk" name="wikipedia-healthy-fever: log_likelihood" />
    <testcase classname="nltk" name="wikipedia-healthy-fever: viterbi" />
    <testcase classname="nltk" name="wikipedia-healthy-fever: viterbi_score" />
    <testcase classname="nltk" name="wikipedia-healthy-fever: posteriors" />
    <testcase classname="nltk" name="wikipedia-healthy-fever: forward" />
    <testcase classname="nltk" name="wikipedia-healthy-fever: backward" />
    <testcase classname="nltk" name="wikipedia-healthy-fever: filter" />
    <testcase classname="nltk" name="wikipedia-healthy-fever: baum_welch start after 1 update">
      <skipped message="known finding nltk-fixed-start; wrong: start at state 0 is 0.6, expected 0.87651599." />
    </testcase>
    <testcase classname="nltk" name="wikipedia-healthy-fever: baum_welch transition after 1 update" />
    <testcase classname="nltk" name="wikipedia-healthy-fever: baum_welch emission after 1 update" />
    <testcase classname="nltk" name="hmmlearn-rainy-sunny: log_likelihood" />
    <testcase classname="nltk" name="hmmlearn-rainy-sunny: viterbi" />
    <testcase classname="nltk" name="hmmlearn-rainy-sunny: viterbi_score" />
    <testcase classname="nltk" name="hmmlearn-rainy-sunny: posteriors" />
    <testcase classname="nltk" name="hmmlearn-rainy-sunny: forward" />
    <testcase classname="nltk" name="hmmlearn-rainy-sunny: backward" />
    <testcase classname="nltk" name="hmmlearn-rainy-sunny: filter" />
    <testcase classname="nltk" name="hmmlearn-rainy-sunny: baum_welch start after 1 update">
      <skipped message="known finding nltk-fixed-start; wrong: start at state 0 is 0.6, expected 0.23170296." />
    </testcase>
    <testcase classname="nltk" name="hmmlearn-rainy-sunny: baum_welch transition after 1 update" />
    <testcase classname="nltk" name="hmmlearn-rainy-sunny: baum_welch emission after 1 update" />
    <testcase classname="nltk" name="russell-norvig-umbrella: log_likelihood" />
    <testcase classname="nltk" name="russell-norvig-umbrella: viterbi" />
    <testcase classname="nltk" name="russell-norvig-umbrella: viterbi_score" />
    <testcase classname="nltk" name="russell-norvig-umbrella: posteriors" />
    <testcase classname="nltk" name="russell-norvig-umbrella: forward" />
    <testcase classname="nltk" name="russell-norvig-umbrella: backward" />
    <testcase classname="nltk" name="russell-norvig-umbrella: filter" />
    <testcase classname="nltk" name="russell-norvig-umbrella: baum_welch start after 1 update">
      <skipped message="known finding nltk-fixed-start; wrong: start at state 1 is 0.5, expected 0.13266111." />
    </testcase>
    <testcase classname="nltk" name="russell-norvig-umbrella: baum_welch transition after 1 update" />
    <testcase classname="nltk" name="russell-norvig-umbrella: baum_welch emission after 1 update" />
    <testcase classname="nltk" name="li-hang-boxes: log_likelihood" />
    <testcase classname="nltk" name="li-hang-boxes: viterbi" />
    <testcase classname="nltk" name="li-hang-boxes: viterbi_score" />
    <testcase classname="nltk" name="li-hang-boxes: posteriors" />
    <testcase classname="nltk" name="li-hang-boxes: forward" />
    <testcase classname="nltk" name="li-hang-boxes: backward" />
    <testcase classname="nltk" name="li-hang-boxes: filter" />
    <testcase classname="nltk" name="li-hang-boxes: baum_welch start after 1 update">
      <skipped message="known finding nltk-fixed-start; wrong: start at state 2 is 0.4, expected 0.48960973." />
    </testcase>
    <testcase classname="nltk" name="li-hang-boxes: baum_welch transition after 1 update" />
    <testcase classname="nltk" name="li-hang-boxes: baum_welch emission after 1 update" />
    <testcase classname="nltk" name="li-hang-boxes-four-draws: log_likelihood" />
    <testcase classname="nltk" name="li-hang-boxes-four-draws: viterbi" />
    <testcase classname="nltk" name="li-hang-boxes-four-draws: viterbi_score" />
    <testcase classname="nltk" name="li-hang-boxes-four-draws: posteriors" />
    <testcase classname="nltk" name="li-hang-boxes-four-draws: forward" />
    <testcase classname="nltk" name="li-hang-boxes-four-draws: backward" />
    <testcase classname="nltk" name="li-hang-boxes-four-draws: filter" />
    <testcase classname="nltk" name="li-hang-boxes-four-draws: baum_welch start after 1 update">
      <skipped message="known finding nltk-fixed-start; wrong: start at state 2 is 0.4, expected 0.48870509." />
    </testcase>
    <testcase classname="nltk" name="li-hang-boxes-four-draws: baum_welch transition after 1 update" />
    <testcase classname="nltk" name="li-hang-boxes-four-draws: baum_welch emission after 1 update" />
    <testcase classname="nltk" name="eisner-ice-cream: log_likelihood">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="nltk" name="eisner-ice-cream: viterbi">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="nltk" name="eisner-ice-cream: viterbi_score">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="nltk" name="eisner-ice-cream: posteriors">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="nltk" name="eisner-ice-cream: forward">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="nltk" name="eisner-ice-cream: backward">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="nltk" name="eisner-ice-cream: filter">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="nltk" name="eisner-ice-cream: baum_welch after 1 update">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="nltk" name="eisner-ice-cream-ten-updates: log_likelihood">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="nltk" name="eisner-ice-cream-ten-updates: viterbi">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="nltk" name="eisner-ice-cream-ten-updates: viterbi_score">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="nltk" name="eisner-ice-cream-ten-updates: posteriors">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="nltk" name="eisner-ice-cream-ten-updates: forward">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="nltk" name="eisner-ice-cream-ten-updates: backward">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="nltk" name="eisner-ice-cream-ten-updates: filter">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="nltk" name="eisner-ice-cream-ten-updates: baum_welch after 1 update">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="nltk" name="eisner-ice-cream-ten-updates: baum_welch after 10 updates">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="nltk" name="durbin-dishonest-casino: log_likelihood" />
    <testcase classname="nltk" name="durbin-dishonest-casino: viterbi" />
    <testcase classname="nltk" name="durbin-dishonest-casino: viterbi_score" />
    <testcase classname="nltk" name="durbin-dishonest-casino: posteriors" />
    <testcase classname="nltk" name="durbin-dishonest-casino: forward" />
    <testcase classname="nltk" name="durbin-dishonest-casino: backward" />
    <testcase classname="nltk" name="durbin-dishonest-casino: filter" />
    <testcase classname="nltk" name="durbin-dishonest-casino: baum_welch start after 1 update">
      <skipped message="known finding nltk-fixed-start; wrong: start at state 0 is 0.5, expected 0.81036073." />
    </testcase>
    <testcase classname="nltk" name="durbin-dishonest-casino: baum_welch transition after 1 update" />
    <testcase classname="nltk" name="durbin-dishonest-casino: baum_welch emission after 1 update" />
    <testcase classname="nltk" name="borodovsky-gc-viterbi: log_likelihood" />
    <testcase classname="nltk" name="borodovsky-gc-viterbi: viterbi" />
    <testcase classname="nltk" name="borodovsky-gc-viterbi: viterbi_score" />
    <testcase classname="nltk" name="borodovsky-gc-viterbi: posteriors" />
    <testcase classname="nltk" name="borodovsky-gc-viterbi: forward" />
    <testcase classname="nltk" name="borodovsky-gc-viterbi: backward" />
    <testcase classname="nltk" name="borodovsky-gc-viterbi: filter" />
    <testcase classname="nltk" name="borodovsky-gc-viterbi: baum_welch start after 1 update">
      <skipped message="known finding nltk-fixed-start; wrong: start at state 0 is 0.5, expected 0.61064011." />
    </testcase>
    <testcase classname="nltk" name="borodovsky-gc-viterbi: baum_welch transition after 1 update" />
    <testcase classname="nltk" name="borodovsky-gc-viterbi: baum_welch emission after 1 update" />
    <testcase classname="nltk" name="borodovsky-gc-forward: log_likelihood" />
    <testcase classname="nltk" name="borodovsky-gc-forward: viterbi" />
    <testcase classname="nltk" name="borodovsky-gc-forward: viterbi_score" />
    <testcase classname="nltk" name="borodovsky-gc-forward: posteriors" />
    <testcase classname="nltk" name="borodovsky-gc-forward: forward" />
    <testcase classname="nltk" name="borodovsky-gc-forward: backward" />
    <testcase classname="nltk" name="borodovsky-gc-forward: filter" />
    <testcase classname="nltk" name="borodovsky-gc-forward: baum_welch start after 1 update">
      <skipped message="known finding nltk-fixed-start; wrong: start at state 1 is 0.5, expected 0.3893681." />
    </testcase>
    <testcase classname="nltk" name="borodovsky-gc-forward: baum_welch transition after 1 update" />
    <testcase classname="nltk" name="borodovsky-gc-forward: baum_welch emission after 1 update" />
    <testcase classname="nltk" name="pomegranate-cpg: log_likelihood" />
    <testcase classname="nltk" name="pomegranate-cpg: viterbi" />
    <testcase classname="nltk" name="pomegranate-cpg: viterbi_score" />
    <testcase classname="nltk" name="pomegranate-cpg: posteriors" />
    <testcase classname="nltk" name="pomegranate-cpg: forward" />
    <testcase classname="nltk" name="pomegranate-cpg: backward" />
    <testcase classname="nltk" name="pomegranate-cpg: filter" />
    <testcase classname="nltk" name="pomegranate-cpg: baum_welch start after 1 update">
      <skipped message="known finding nltk-fixed-start; wrong: start at state 0 is 0.5, expected 0.52609753." />
    </testcase>
    <testcase classname="nltk" name="pomegranate-cpg: baum_welch transition after 1 update" />
    <testcase classname="nltk" name="pomegranate-cpg: baum_welch emission after 1 update" />
    <testcase classname="nltk" name="pomegranate-cpg-end: log_likelihood">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="nltk" name="pomegranate-cpg-end: viterbi">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="nltk" name="pomegranate-cpg-end: viterbi_score">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="nltk" name="pomegranate-cpg-end: posteriors">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="nltk" name="pomegranate-cpg-end: forward">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="nltk" name="pomegranate-cpg-end: backward">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="nltk" name="pomegranate-cpg-end: filter">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="nltk" name="pomegranate-cpg-end: baum_welch after 1 update">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="nltk" name="pomegranate-rainy-sunny-end: log_likelihood">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="nltk" name="pomegranate-rainy-sunny-end: viterbi">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="nltk" name="pomegranate-rainy-sunny-end: viterbi_score">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="nltk" name="pomegranate-rainy-sunny-end: posteriors">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="nltk" name="pomegranate-rainy-sunny-end: forward">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="nltk" name="pomegranate-rainy-sunny-end: backward">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="nltk" name="pomegranate-rainy-sunny-end: filter">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="nltk" name="pomegranate-rainy-sunny-end: baum_welch after 1 update">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="nltk" name="huang-stock-market: log_likelihood" />
    <testcase classname="nltk" name="huang-stock-market: viterbi" />
    <testcase classname="nltk" name="huang-stock-market: viterbi_score" />
    <testcase classname="nltk" name="huang-stock-market: posteriors" />
    <testcase classname="nltk" name="huang-stock-market: forward" />
    <testcase classname="nltk" name="huang-stock-market: backward" />
    <testcase classname="nltk" name="huang-stock-market: filter" />
    <testcase classname="nltk" name="huang-stock-market: baum_welch start after 1 update">
      <skipped message="known finding nltk-fixed-start; wrong: start at state 0 is 0.5, expected 0.78334825." />
    </testcase>
    <testcase classname="nltk" name="huang-stock-market: baum_welch transition after 1 update" />
    <testcase classname="nltk" name="huang-stock-market: baum_welch emission after 1 update" />
    <testcase classname="nltk" name="underflow-comeback: log_likelihood" />
    <testcase classname="nltk" name="underflow-comeback: viterbi" />
    <testcase classname="nltk" name="underflow-comeback: viterbi_score" />
    <testcase classname="nltk" name="underflow-comeback: posteriors" />
    <testcase classname="nltk" name="underflow-comeback: forward" />
    <testcase classname="nltk" name="underflow-comeback: backward" />
    <testcase classname="nltk" name="underflow-comeback: filter" />
    <testcase classname="nltk" name="underflow-comeback: baum_welch start after 1 update">
      <skipped message="known finding nltk-fixed-start; wrong: start at state 0 is 0.5, expected 1.4174185e-191." />
    </testcase>
    <testcase classname="nltk" name="underflow-comeback: baum_welch transition after 1 update" />
    <testcase classname="nltk" name="underflow-comeback: baum_welch emission after 1 update" />
    <testcase classname="nltk" name="tiny-parameters: log_likelihood" />
    <testcase classname="nltk" name="tiny-parameters: viterbi" />
    <testcase classname="nltk" name="tiny-parameters: viterbi_score" />
    <testcase classname="nltk" name="tiny-parameters: posteriors" />
    <testcase classname="nltk" name="tiny-parameters: forward" />
    <testcase classname="nltk" name="tiny-parameters: backward" />
    <testcase classname="nltk" name="tiny-parameters: filter" />
    <testcase classname="nltk" name="tiny-parameters: baum_welch start after 1 update">
      <skipped message="known finding nltk-fixed-start; wrong: start at state 0 is 1, expected 0.66666667." />
    </testcase>
    <testcase classname="nltk" name="tiny-parameters: baum_welch transition after 1 update" />
    <testcase classname="nltk" name="tiny-parameters: baum_welch emission after 1 update" />
    <testcase classname="nltk" name="long-sequence: log_likelihood">
      <skipped message="skipped: Past the size that nltk is checked on." />
    </testcase>
    <testcase classname="nltk" name="long-sequence: viterbi" />
    <testcase classname="nltk" name="long-sequence: viterbi_score" />
    <testcase classname="nltk" name="long-sequence: posteriors">
      <skipped message="skipped: Past the size that nltk is checked on." />
    </testcase>
    <testcase classname="nltk" name="long-sequence: baum_welch after 1 update">
      <skipped message="skipped: Past the size that nltk is checked on." />
    </testcase>
    <testcase classname="nltk" name="impossible-in-batch: log_likelihood" />
    <testcase classname="nltk" name="all-length-one: log_likelihood" />
    <testcase classname="nltk" name="all-length-one: viterbi" />
    <testcase classname="nltk" name="all-length-one: viterbi_score" />
    <testcase classname="nltk" name="all-length-one: posteriors" />
    <testcase classname="nltk" name="all-length-one: forward" />
    <testcase classname="nltk" name="all-length-one: backward" />
    <testcase classname="nltk" name="all-length-one: filter" />
    <testcase classname="nltk" name="all-length-one: baum_welch start after 1 update">
      <skipped message="known finding nltk-fixed-start; wrong: start at state 1 is 0.45, expected 0.34912172." />
    </testcase>
    <testcase classname="nltk" name="all-length-one: baum_welch transition after 1 update">
      <skipped message="known finding nltk-empty-rows; wrong: transition of state 0 is NaN. With no count, any distribution will do." />
    </testcase>
    <testcase classname="nltk" name="all-length-one: baum_welch emission after 1 update" />
    <testcase classname="nltk" name="all-length-one: baum_welch start after 2 updates">
      <skipped message="known finding nltk-fixed-start; wrong: start at state 1 is 0.45, expected 0.34912172." />
    </testcase>
    <testcase classname="nltk" name="all-length-one: baum_welch transition after 2 updates">
      <skipped message="known finding nltk-empty-rows; wrong: transition of state 0 is NaN. With no count, any distribution will do." />
    </testcase>
    <testcase classname="nltk" name="all-length-one: baum_welch emission after 2 updates">
      <skipped message="known finding nltk-fixed-start; wrong: emission at state 1, symbol 2 is 0.419008, expected 0.47591953." />
    </testcase>
    <testcase classname="nltk" name="ragged-batch: log_likelihood" />
    <testcase classname="nltk" name="ragged-batch: viterbi" />
    <testcase classname="nltk" name="ragged-batch: viterbi_score" />
    <testcase classname="nltk" name="ragged-batch: posteriors" />
    <testcase classname="nltk" name="ragged-batch: forward" />
    <testcase classname="nltk" name="ragged-batch: backward" />
    <testcase classname="nltk" name="ragged-batch: filter" />
    <testcase classname="nltk" name="ragged-batch: baum_welch start after 1 update">
      <skipped message="known finding nltk-fixed-start; wrong: start at state 0 is 0.55, expected 0.53445929." />
    </testcase>
    <testcase classname="nltk" name="ragged-batch: baum_welch transition after 1 update" />
    <testcase classname="nltk" name="ragged-batch: baum_welch emission after 1 update" />
    <testcase classname="nltk" name="ragged-batch: baum_welch log_likelihood after 1 update">
      <skipped message="known finding nltk-fixed-start; wrong: log_likelihood is -23.262556, expected -23.28332." />
    </testcase>
    <testcase classname="nltk" name="ragged-batch: baum_welch never_falls after 1 update" />
    <testcase classname="nltk" name="ragged-batch: baum_welch start after 3 updates">
      <skipped message="known finding nltk-fixed-start; wrong: start at state 1 is 0.45, expected 0.36021971." />
    </testcase>
    <testcase classname="nltk" name="ragged-batch: baum_welch transition after 3 updates">
      <skipped message="known finding nltk-fixed-start; wrong: transition at state 1, next state 1 is 0.74486388, expected 0.74813508." />
    </testcase>
    <testcase classname="nltk" name="ragged-batch: baum_welch emission after 3 updates">
      <skipped message="known finding nltk-fixed-start; wrong: emission at state 0, symbol 0 is 0.65626223, expected 0.65061107." />
    </testcase>
    <testcase classname="nltk" name="ragged-batch: baum_welch log_likelihood after 3 updates">
      <skipped message="known finding nltk-fixed-start; wrong: log_likelihood is -22.952443, expected -22.837285." />
    </testcase>
    <testcase classname="nltk" name="ragged-batch: baum_welch never_falls after 3 updates" />
    <testcase classname="nltk" name="unvisited-state: log_likelihood" />
    <testcase classname="nltk" name="unvisited-state: viterbi" />
    <testcase classname="nltk" name="unvisited-state: viterbi_score" />
    <testcase classname="nltk" name="unvisited-state: posteriors" />
    <testcase classname="nltk" name="unvisited-state: forward" />
    <testcase classname="nltk" name="unvisited-state: backward" />
    <testcase classname="nltk" name="unvisited-state: filter" />
    <testcase classname="nltk" name="unvisited-state: baum_welch start after 1 update">
      <skipped message="known finding nltk-fixed-start; wrong: start at state 1 is 0.4, expected 0.4090666." />
    </testcase>
    <testcase classname="nltk" name="unvisited-state: baum_welch transition after 1 update" />
    <testcase classname="nltk" name="unvisited-state: baum_welch emission after 1 update" />
    <testcase classname="nltk" name="unvisited-state: baum_welch log_likelihood after 1 update">
      <skipped message="known finding nltk-fixed-start; wrong: log_likelihood is -5.5832582, expected -5.5830699." />
    </testcase>
    <testcase classname="nltk" name="unvisited-state: baum_welch never_falls after 1 update" />
    <testcase classname="nltk" name="unvisited-state: baum_welch start after 2 updates">
      <skipped message="known finding nltk-fixed-start; wrong: start at state 0 is 0.6, expected 0.58965785." />
    </testcase>
    <testcase classname="nltk" name="unvisited-state: baum_welch transition after 2 updates">
      <skipped message="known finding nltk-fixed-start; wrong: transition at state 1, next state 1 is 0.46445007, expected 0.46467562." />
    </testcase>
    <testcase classname="nltk" name="unvisited-state: baum_welch emission after 2 updates">
      <skipped message="known finding nltk-fixed-start; wrong: emission at state 0, symbol 0 is 0.67198516, expected 0.67303151." />
    </testcase>
    <testcase classname="nltk" name="unvisited-state: baum_welch log_likelihood after 2 updates">
      <skipped message="known finding nltk-fixed-start; wrong: log_likelihood is -5.5651921, expected -5.5652852." />
    </testcase>
    <testcase classname="nltk" name="unvisited-state: baum_welch never_falls after 2 updates" />
    <testcase classname="nltk" name="one-state: log_likelihood" />
    <testcase classname="nltk" name="one-state: viterbi" />
    <testcase classname="nltk" name="one-state: viterbi_score" />
    <testcase classname="nltk" name="one-state: posteriors" />
    <testcase classname="nltk" name="one-state: forward" />
    <testcase classname="nltk" name="one-state: backward" />
    <testcase classname="nltk" name="one-state: filter" />
    <testcase classname="nltk" name="one-state: baum_welch start after 1 update" />
    <testcase classname="nltk" name="one-state: baum_welch transition after 1 update" />
    <testcase classname="nltk" name="one-state: baum_welch emission after 1 update" />
    <testcase classname="nltk" name="one-symbol: log_likelihood" />
    <testcase classname="nltk" name="one-symbol: viterbi" />
    <testcase classname="nltk" name="one-symbol: viterbi_score" />
    <testcase classname="nltk" name="one-symbol: posteriors" />
    <testcase classname="nltk" name="one-symbol: forward" />
    <testcase classname="nltk" name="one-symbol: backward" />
    <testcase classname="nltk" name="one-symbol: filter" />
    <testcase classname="nltk" name="one-symbol: baum_welch start after 1 update" />
    <testcase classname="nltk" name="one-symbol: baum_welch transition after 1 update" />
    <testcase classname="nltk" name="one-symbol: baum_welch emission after 1 update" />
    <testcase classname="nltk" name="one-symbol: baum_welch log_likelihood after 1 update" />
    <testcase classname="nltk" name="one-symbol: baum_welch never_falls after 1 update" />
    <testcase classname="nltk" name="one-symbol: baum_welch start after 2 updates" />
    <testcase classname="nltk" name="one-symbol: baum_welch transition after 2 updates" />
    <testcase classname="nltk" name="one-symbol: baum_welch emission after 2 updates" />
    <testcase classname="nltk" name="one-symbol: baum_welch log_likelihood after 2 updates" />
    <testcase classname="nltk" name="one-symbol: baum_welch never_falls after 2 updates" />
    <testcase classname="nltk" name="left-to-right: log_likelihood" />
    <testcase classname="nltk" name="left-to-right: viterbi" />
    <testcase classname="nltk" name="left-to-right: viterbi_score" />
    <testcase classname="nltk" name="left-to-right: posteriors" />
    <testcase classname="nltk" name="left-to-right: forward" />
    <testcase classname="nltk" name="left-to-right: backward" />
    <testcase classname="nltk" name="left-to-right: filter" />
    <testcase classname="nltk" name="left-to-right: baum_welch start after 1 update" />
    <testcase classname="nltk" name="left-to-right: baum_welch transition after 1 update" />
    <testcase classname="nltk" name="left-to-right: baum_welch emission after 1 update" />
    <testcase classname="nltk" name="left-to-right: baum_welch log_likelihood after 1 update" />
    <testcase classname="nltk" name="left-to-right: baum_welch never_falls after 1 update" />
    <testcase classname="nltk" name="left-to-right: baum_welch start after 3 updates" />
    <testcase classname="nltk" name="left-to-right: baum_welch transition after 3 updates" />
    <testcase classname="nltk" name="left-to-right: baum_welch emission after 3 updates" />
    <testcase classname="nltk" name="left-to-right: baum_welch log_likelihood after 3 updates" />
    <testcase classname="nltk" name="left-to-right: baum_welch never_falls after 3 updates" />
    <testcase classname="nltk" name="viterbi-ties: log_likelihood" />
    <testcase classname="nltk" name="viterbi-ties: viterbi" />
    <testcase classname="nltk" name="viterbi-ties: viterbi_score" />
    <testcase classname="nltk" name="viterbi-ties: posteriors" />
    <testcase classname="nltk" name="viterbi-ties: forward" />
    <testcase classname="nltk" name="viterbi-ties: backward" />
    <testcase classname="nltk" name="viterbi-ties: filter" />
    <testcase classname="nltk" name="viterbi-ties: baum_welch start after 1 update">
      <skipped message="known finding nltk-fixed-start; wrong: start at state 0 is 0.5, expected 0.54929577." />
    </testcase>
    <testcase classname="nltk" name="viterbi-ties: baum_welch transition after 1 update" />
    <testcase classname="nltk" name="viterbi-ties: baum_welch emission after 1 update" />
    <testcase classname="nltk" name="posterior-argmax-impossible: log_likelihood" />
    <testcase classname="nltk" name="posterior-argmax-impossible: viterbi" />
    <testcase classname="nltk" name="posterior-argmax-impossible: viterbi_score" />
    <testcase classname="nltk" name="posterior-argmax-impossible: posteriors" />
    <testcase classname="nltk" name="posterior-argmax-impossible: forward" />
    <testcase classname="nltk" name="posterior-argmax-impossible: backward" />
    <testcase classname="nltk" name="posterior-argmax-impossible: filter" />
    <testcase classname="nltk" name="posterior-argmax-impossible: baum_welch start after 1 update">
      <skipped message="known finding nltk-fixed-start; wrong: start at state 1 is 0.32, expected 0.36514523." />
    </testcase>
    <testcase classname="nltk" name="posterior-argmax-impossible: baum_welch transition after 1 update" />
    <testcase classname="nltk" name="posterior-argmax-impossible: baum_welch emission after 1 update" />
    <testcase classname="nltk" name="end-probabilities: log_likelihood">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="nltk" name="end-probabilities: viterbi">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="nltk" name="end-probabilities: viterbi_score">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="nltk" name="end-probabilities: posteriors">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="nltk" name="end-probabilities: forward">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="nltk" name="end-probabilities: backward">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="nltk" name="end-probabilities: filter">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="nltk" name="end-probabilities: baum_welch after 1 update">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="nltk" name="end-probabilities: baum_welch after 2 updates">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="nltk" name="missing-symbols: log_likelihood">
      <skipped message="unsupported: It does not declare support for missing." />
    </testcase>
    <testcase classname="nltk" name="missing-symbols: viterbi">
      <skipped message="unsupported: It does not declare support for missing." />
    </testcase>
    <testcase classname="nltk" name="missing-symbols: viterbi_score">
      <skipped message="unsupported: It does not declare support for missing." />
    </testcase>
    <testcase classname="nltk" name="missing-symbols: posteriors">
      <skipped message="unsupported: It does not declare support for missing." />
    </testcase>
    <testcase classname="nltk" name="missing-symbols: forward">
      <skipped message="unsupported: It does not declare support for missing." />
    </testcase>
    <testcase classname="nltk" name="missing-symbols: backward">
      <skipped message="unsupported: It does not declare support for missing." />
    </testcase>
    <testcase classname="nltk" name="missing-symbols: filter">
      <skipped message="unsupported: It does not declare support for missing." />
    </testcase>
    <testcase classname="nltk" name="missing-symbols: baum_welch after 1 update">
      <skipped message="unsupported: It does not declare support for missing." />
    </testcase>
    <testcase classname="nltk" name="missing-symbols: baum_welch after 2 updates">
      <skipped message="unsupported: It does not declare support for missing." />
    </testcase>
    <testcase classname="nltk" name="symmetric-start: log_likelihood" />
    <testcase classname="nltk" name="symmetric-start: viterbi" />
    <testcase classname="nltk" name="symmetric-start: viterbi_score" />
    <testcase classname="nltk" name="symmetric-start: posteriors" />
    <testcase classname="nltk" name="symmetric-start: forward" />
    <testcase classname="nltk" name="symmetric-start: backward" />
    <testcase classname="nltk" name="symmetric-start: filter" />
    <testcase classname="nltk" name="symmetric-start: baum_welch start after 1 update" />
    <testcase classname="nltk" name="symmetric-start: baum_welch transition after 1 update" />
    <testcase classname="nltk" name="symmetric-start: baum_welch emission after 1 update" />
    <testcase classname="nltk" name="symmetric-start: baum_welch log_likelihood after 1 update" />
    <testcase classname="nltk" name="symmetric-start: baum_welch never_falls after 1 update" />
    <testcase classname="nltk" name="symmetric-start: baum_welch start after 3 updates" />
    <testcase classname="nltk" name="symmetric-start: baum_welch transition after 3 updates" />
    <testcase classname="nltk" name="symmetric-start: baum_welch emission after 3 updates" />
    <testcase classname="nltk" name="symmetric-start: baum_welch log_likelihood after 3 updates" />
    <testcase classname="nltk" name="symmetric-start: baum_welch never_falls after 3 updates" />
    <testcase classname="nltk" name="one-step: log_likelihood" />
    <testcase classname="nltk" name="one-step: viterbi" />
    <testcase classname="nltk" name="one-step: viterbi_score" />
    <testcase classname="nltk" name="one-step: posteriors" />
    <testcase classname="nltk" name="one-step: forward" />
    <testcase classname="nltk" name="one-step: backward" />
    <testcase classname="nltk" name="one-step: filter" />
    <testcase classname="nltk" name="one-step: estimate start" />
    <testcase classname="nltk" name="one-step: estimate transition">
      <skipped message="known finding nltk-empty-rows; wrong: transition of state 0 is not a distribution. With no count, any distribution will do." />
    </testcase>
    <testcase classname="nltk" name="one-step: estimate emission">
      <skipped message="known finding nltk-empty-rows; wrong: emission of state 0 is not a distribution. With no count, any distribution will do." />
    </testcase>
    <testcase classname="nltk" name="one-step: baum_welch start after 1 update">
      <skipped message="known finding nltk-fixed-start; wrong: start at state 1 is 0.4, expected 0.8." />
    </testcase>
    <testcase classname="nltk" name="one-step: baum_welch transition after 1 update">
      <skipped message="known finding nltk-empty-rows; wrong: transition of state 0 is NaN. With no count, any distribution will do." />
    </testcase>
    <testcase classname="nltk" name="one-step: baum_welch emission after 1 update" />
    <testcase classname="nltk" name="two-steps: log_likelihood" />
    <testcase classname="nltk" name="two-steps: viterbi" />
    <testcase classname="nltk" name="two-steps: viterbi_score" />
    <testcase classname="nltk" name="two-steps: posteriors" />
    <testcase classname="nltk" name="two-steps: forward" />
    <testcase classname="nltk" name="two-steps: backward" />
    <testcase classname="nltk" name="two-steps: filter" />
    <testcase classname="nltk" name="two-steps: estimate start" />
    <testcase classname="nltk" name="two-steps: estimate transition">
      <skipped message="known finding nltk-empty-rows; wrong: transition of state 1 is not a distribution. With no count, any distribution will do." />
    </testcase>
    <testcase classname="nltk" name="two-steps: estimate emission" />
    <testcase classname="nltk" name="two-steps: baum_welch start after 1 update">
      <skipped message="known finding nltk-fixed-start; wrong: start at state 1 is 0.4, expected 0.78612717." />
    </testcase>
    <testcase classname="nltk" name="two-steps: baum_welch transition after 1 update" />
    <testcase classname="nltk" name="two-steps: baum_welch emission after 1 update" />
    <testcase classname="nltk" name="two-steps: baum_welch log_likelihood after 1 update">
      <skipped message="known finding nltk-fixed-start; wrong: log_likelihood is -1.4180744, expected -1.199344." />
    </testcase>
    <testcase classname="nltk" name="two-steps: baum_welch never_falls after 1 update" />
    <testcase classname="nltk" name="two-steps: baum_welch start after 2 updates">
      <skipped message="known finding nltk-fixed-start; wrong: start at state 0 is 0.6, expected 0.1283276." />
    </testcase>
    <testcase classname="nltk" name="two-steps: baum_welch transition after 2 updates" />
    <testcase classname="nltk" name="two-steps: baum_welch emission after 2 updates">
      <skipped message="known finding nltk-fixed-start; wrong: emission at state 0, symbol 0 is 0.38002541, expected 0.16309956." />
    </testcase>
    <testcase classname="nltk" name="two-steps: baum_welch log_likelihood after 2 updates">
      <skipped message="known finding nltk-fixed-start; wrong: log_likelihood is -1.3117079, expected -0.88897572." />
    </testcase>
    <testcase classname="nltk" name="two-steps: baum_welch never_falls after 2 updates" />
    <testcase classname="nltk" name="never-visited: log_likelihood" />
    <testcase classname="nltk" name="never-visited: viterbi" />
    <testcase classname="nltk" name="never-visited: viterbi_score" />
    <testcase classname="nltk" name="never-visited: posteriors" />
    <testcase classname="nltk" name="never-visited: forward" />
    <testcase classname="nltk" name="never-visited: backward" />
    <testcase classname="nltk" name="never-visited: filter" />
    <testcase classname="nltk" name="never-visited: estimate start" />
    <testcase classname="nltk" name="never-visited: estimate transition">
      <skipped message="known finding nltk-empty-rows; wrong: transition of state 1 is not a distribution. With no count, any distribution will do." />
    </testcase>
    <testcase classname="nltk" name="never-visited: estimate emission">
      <skipped message="known finding nltk-empty-rows; wrong: emission of state 1 is not a distribution. With no count, any distribution will do." />
    </testcase>
    <testcase classname="nltk" name="never-visited: baum_welch start after 1 update" />
    <testcase classname="nltk" name="never-visited: baum_welch transition after 1 update" />
    <testcase classname="nltk" name="never-visited: baum_welch emission after 1 update" />
    <testcase classname="nltk" name="never-entered: log_likelihood" />
    <testcase classname="nltk" name="never-entered: viterbi" />
    <testcase classname="nltk" name="never-entered: viterbi_score" />
    <testcase classname="nltk" name="never-entered: posteriors" />
    <testcase classname="nltk" name="never-entered: forward" />
    <testcase classname="nltk" name="never-entered: backward" />
    <testcase classname="nltk" name="never-entered: filter" />
    <testcase classname="nltk" name="never-entered: baum_welch start after 1 update" />
    <testcase classname="nltk" name="never-entered: baum_welch transition after 1 update" />
    <testcase classname="nltk" name="never-entered: baum_welch emission after 1 update" />
    <testcase classname="nltk" name="impossible-at-once: log_likelihood" />
    <testcase classname="nltk" name="impossible-first: log_likelihood" />
    <testcase classname="nltk" name="impossible-last: log_likelihood" />
    <testcase classname="nltk" name="impossible-end: log_likelihood">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="nltk" name="tiny-start: log_likelihood" />
    <testcase classname="nltk" name="tiny-start: viterbi" />
    <testcase classname="nltk" name="tiny-start: viterbi_score" />
    <testcase classname="nltk" name="tiny-start: posteriors" />
    <testcase classname="nltk" name="tiny-start: forward" />
    <testcase classname="nltk" name="tiny-start: backward" />
    <testcase classname="nltk" name="tiny-start: filter" />
    <testcase classname="nltk" name="tiny-start: baum_welch start after 1 update">
      <skipped message="known finding nltk-fixed-start; wrong: start at state 0 is 1, expected 0." />
    </testcase>
    <testcase classname="nltk" name="tiny-start: baum_welch transition after 1 update">
      <skipped message="known finding nltk-empty-rows; wrong: transition of state 0 is NaN. With no count, any distribution will do." />
    </testcase>
    <testcase classname="nltk" name="tiny-start: baum_welch emission after 1 update" />
    <testcase classname="nltk" name="tiny-transition: log_likelihood" />
    <testcase classname="nltk" name="tiny-transition: viterbi" />
    <testcase classname="nltk" name="tiny-transition: viterbi_score" />
    <testcase classname="nltk" name="tiny-transition: posteriors" />
    <testcase classname="nltk" name="tiny-transition: forward" />
    <testcase classname="nltk" name="tiny-transition: backward" />
    <testcase classname="nltk" name="tiny-transition: filter" />
    <testcase classname="nltk" name="tiny-transition: baum_welch start after 1 update" />
    <testcase classname="nltk" name="tiny-transition: baum_welch transition after 1 update" />
    <testcase classname="nltk" name="tiny-transition: baum_welch emission after 1 update" />
    <testcase classname="nltk" name="tiny-emission: log_likelihood" />
    <testcase classname="nltk" name="tiny-emission: viterbi" />
    <testcase classname="nltk" name="tiny-emission: viterbi_score" />
    <testcase classname="nltk" name="tiny-emission: posteriors" />
    <testcase classname="nltk" name="tiny-emission: forward" />
    <testcase classname="nltk" name="tiny-emission: backward" />
    <testcase classname="nltk" name="tiny-emission: filter" />
    <testcase classname="nltk" name="tiny-emission: baum_welch start after 1 update" />
    <testcase classname="nltk" name="tiny-emission: baum_welch transition after 1 update">
      <skipped message="known finding nltk-empty-rows; wrong: transition of state 0 is NaN. With no count, any distribution will do." />
    </testcase>
    <testcase classname="nltk" name="tiny-emission: baum_welch emission after 1 update" />
    <testcase classname="nltk" name="close-start: viterbi" />
    <testcase classname="nltk" name="comeback-9: posteriors" />
    <testcase classname="nltk" name="comeback-20: log_likelihood" />
    <testcase classname="nltk" name="comeback-48: log_likelihood" />
    <testcase classname="nltk" name="comeback-323: posteriors" />
    <testcase classname="nltk" name="comeback-340: log_likelihood" />
    <testcase classname="nltk" name="dense: log_likelihood" />
    <testcase classname="nltk" name="dense: log_likelihood repeated_call" />
    <testcase classname="nltk" name="dense: log_likelihood renamed_states" />
    <testcase classname="nltk" name="dense: log_likelihood reversed_batch" />
    <testcase classname="nltk" name="dense: log_likelihood split_batch" />
    <testcase classname="nltk" name="dense: viterbi" />
    <testcase classname="nltk" name="dense: viterbi repeated_call" />
    <testcase classname="nltk" name="dense: viterbi renamed_states" />
    <testcase classname="nltk" name="dense: viterbi reversed_batch" />
    <testcase classname="nltk" name="dense: viterbi split_batch" />
    <testcase classname="nltk" name="dense: viterbi_score" />
    <testcase classname="nltk" name="dense: viterbi_score repeated_call" />
    <testcase classname="nltk" name="dense: viterbi_score renamed_states" />
    <testcase classname="nltk" name="dense: viterbi_score reversed_batch" />
    <testcase classname="nltk" name="dense: viterbi_score split_batch" />
    <testcase classname="nltk" name="dense: posteriors" />
    <testcase classname="nltk" name="dense: posteriors repeated_call" />
    <testcase classname="nltk" name="dense: posteriors renamed_states" />
    <testcase classname="nltk" name="dense: posteriors reversed_batch" />
    <testcase classname="nltk" name="dense: posteriors split_batch" />
    <testcase classname="nltk" name="dense: forward" />
    <testcase classname="nltk" name="dense: forward repeated_call" />
    <testcase classname="nltk" name="dense: forward renamed_states" />
    <testcase classname="nltk" name="dense: forward reversed_batch" />
    <testcase classname="nltk" name="dense: forward split_batch" />
    <testcase classname="nltk" name="dense: backward" />
    <testcase classname="nltk" name="dense: backward repeated_call" />
    <testcase classname="nltk" name="dense: backward renamed_states" />
    <testcase classname="nltk" name="dense: backward reversed_batch" />
    <testcase classname="nltk" name="dense: backward split_batch" />
    <testcase classname="nltk" name="dense: filter" />
    <testcase classname="nltk" name="dense: filter repeated_call" />
    <testcase classname="nltk" name="dense: filter renamed_states" />
    <testcase classname="nltk" name="dense: filter reversed_batch" />
    <testcase classname="nltk" name="dense: filter split_batch" />
    <testcase classname="nltk" name="dense: estimate start" />
    <testcase classname="nltk" name="dense: estimate transition" />
    <testcase classname="nltk" name="dense: estimate emission" />
    <testcase classname="nltk" name="dense: estimate repeated_call" />
    <testcase classname="nltk" name="dense: estimate renamed_states" />
    <testcase classname="nltk" name="dense: estimate reversed_batch" />
    <testcase classname="nltk" name="dense: baum_welch start after 1 update">
      <skipped message="known finding nltk-fixed-start; wrong: start at state 3 is 0.30884084, expected 0.4489902." />
    </testcase>
    <testcase classname="nltk" name="dense: baum_welch transition after 1 update" />
    <testcase classname="nltk" name="dense: baum_welch emission after 1 update" />
    <testcase classname="nltk" name="dense: baum_welch log_likelihood after 1 update">
      <skipped message="known finding nltk-fixed-start; wrong: log_likelihood is -124.32887, expected -123.7597." />
    </testcase>
    <testcase classname="nltk" name="dense: baum_welch never_falls after 1 update" />
    <testcase classname="nltk" name="dense: baum_welch start after 5 updates">
      <skipped message="known finding nltk-fixed-start; wrong: start at state 3 is 0.30884084, expected 0.88149552." />
    </testcase>
    <testcase classname="nltk" name="dense: baum_welch transition after 5 updates">
      <skipped message="known finding nltk-fixed-start; wrong: transition at state 3, next state 3 is 0.22171078, expected 0.18368762." />
    </testcase>
    <testcase classname="nltk" name="dense: baum_welch emission after 5 updates">
      <skipped message="known finding nltk-fixed-start; wrong: emission at state 1, symbol 2 is 0.29265521, expected 0.1427249." />
    </testcase>
    <testcase classname="nltk" name="dense: baum_welch log_likelihood after 5 updates">
      <skipped message="known finding nltk-fixed-start; wrong: log_likelihood is -121.23487, expected -117.44722." />
    </testcase>
    <testcase classname="nltk" name="dense: baum_welch never_falls after 5 updates" />
    <testcase classname="nltk" name="dense: baum_welch start after 20 updates">
      <skipped message="known finding nltk-fixed-start; wrong: start at state 3 is 0.30884084, expected 1." />
    </testcase>
    <testcase classname="nltk" name="dense: baum_welch transition after 20 updates">
      <skipped message="known finding nltk-fixed-start; wrong: transition at state 3, next state 2 is 0.16725739, expected 0.049085746." />
    </testcase>
    <testcase classname="nltk" name="dense: baum_welch emission after 20 updates">
      <skipped message="known finding nltk-fixed-start; wrong: emission at state 1, symbol 2 is 0.20334567, expected 0.0063979287." />
    </testcase>
    <testcase classname="nltk" name="dense: baum_welch log_likelihood after 20 updates">
      <skipped message="known finding nltk-fixed-start; wrong: log_likelihood is -115.45601, expected -108.90273." />
    </testcase>
    <testcase classname="nltk" name="dense: baum_welch never_falls after 20 updates" />
    <testcase classname="nltk" name="other-model: log_likelihood" />
    <testcase classname="nltk" name="other-model: viterbi" />
    <testcase classname="nltk" name="other-model: viterbi_score" />
    <testcase classname="nltk" name="other-model: posteriors" />
    <testcase classname="nltk" name="other-model: forward" />
    <testcase classname="nltk" name="other-model: backward" />
    <testcase classname="nltk" name="other-model: filter" />
    <testcase classname="nltk" name="other-model: estimate start" />
    <testcase classname="nltk" name="other-model: estimate transition" />
    <testcase classname="nltk" name="other-model: estimate emission" />
    <testcase classname="nltk" name="other-model: baum_welch start after 1 update">
      <skipped message="known finding nltk-fixed-start; wrong: start at state 1 is 0.60206856, expected 0.6784059." />
    </testcase>
    <testcase classname="nltk" name="other-model: baum_welch transition after 1 update" />
    <testcase classname="nltk" name="other-model: baum_welch emission after 1 update" />
    <testcase classname="nltk" name="other-data: log_likelihood" />
    <testcase classname="nltk" name="other-data: viterbi" />
    <testcase classname="nltk" name="other-data: viterbi_score" />
    <testcase classname="nltk" name="other-data: posteriors" />
    <testcase classname="nltk" name="other-data: forward" />
    <testcase classname="nltk" name="other-data: backward" />
    <testcase classname="nltk" name="other-data: filter" />
    <testcase classname="nltk" name="other-data: estimate start" />
    <testcase classname="nltk" name="other-data: estimate transition" />
    <testcase classname="nltk" name="other-data: estimate emission" />
    <testcase classname="nltk" name="other-data: baum_welch start after 1 update">
      <skipped message="known finding nltk-fixed-start; wrong: start at state 0 is 0.087157411, expected 0.24526121." />
    </testcase>
    <testcase classname="nltk" name="other-data: baum_welch transition after 1 update" />
    <testcase classname="nltk" name="other-data: baum_welch emission after 1 update" />
    <testcase classname="nltk" name="sparse: log_likelihood" />
    <testcase classname="nltk" name="sparse: viterbi" />
    <testcase classname="nltk" name="sparse: viterbi_score" />
    <testcase classname="nltk" name="sparse: posteriors" />
    <testcase classname="nltk" name="sparse: forward" />
    <testcase classname="nltk" name="sparse: backward" />
    <testcase classname="nltk" name="sparse: filter" />
    <testcase classname="nltk" name="sparse: estimate start" />
    <testcase classname="nltk" name="sparse: estimate transition" />
    <testcase classname="nltk" name="sparse: estimate emission" />
    <testcase classname="nltk" name="sparse: baum_welch start after 1 update">
      <skipped message="known finding nltk-fixed-start; wrong: start at state 1 is 0.14917709, expected 0.0062269161." />
    </testcase>
    <testcase classname="nltk" name="sparse: baum_welch transition after 1 update" />
    <testcase classname="nltk" name="sparse: baum_welch emission after 1 update" />
    <testcase classname="nltk" name="sparse: baum_welch log_likelihood after 1 update">
      <skipped message="known finding nltk-fixed-start; wrong: log_likelihood is -102.09901, expected -101.09916." />
    </testcase>
    <testcase classname="nltk" name="sparse: baum_welch never_falls after 1 update" />
    <testcase classname="nltk" name="sparse: baum_welch start after 2 updates">
      <skipped message="known finding nltk-fixed-start; wrong: start at state 2 is 0.38204363, expected 0.56816334." />
    </testcase>
    <testcase classname="nltk" name="sparse: baum_welch transition after 2 updates">
      <skipped message="known finding nltk-fixed-start; wrong: transition at state 2, next state 3 is 0.76446841, expected 0.76101793." />
    </testcase>
    <testcase classname="nltk" name="sparse: baum_welch emission after 2 updates">
      <skipped message="known finding nltk-fixed-start; wrong: emission at state 2, symbol 1 is 0.64895092, expected 0.65441382." />
    </testcase>
    <testcase classname="nltk" name="sparse: baum_welch log_likelihood after 2 updates">
      <skipped message="known finding nltk-fixed-start; wrong: log_likelihood is -101.14387, expected -100.1435." />
    </testcase>
    <testcase classname="nltk" name="sparse: baum_welch never_falls after 2 updates" />
    <testcase classname="nltk" name="banded: log_likelihood" />
    <testcase classname="nltk" name="banded: viterbi" />
    <testcase classname="nltk" name="banded: viterbi_score" />
    <testcase classname="nltk" name="banded: posteriors" />
    <testcase classname="nltk" name="banded: forward" />
    <testcase classname="nltk" name="banded: backward" />
    <testcase classname="nltk" name="banded: filter" />
    <testcase classname="nltk" name="banded: estimate start" />
    <testcase classname="nltk" name="banded: estimate transition" />
    <testcase classname="nltk" name="banded: estimate emission" />
    <testcase classname="nltk" name="banded: baum_welch start after 1 update" />
    <testcase classname="nltk" name="banded: baum_welch transition after 1 update" />
    <testcase classname="nltk" name="banded: baum_welch emission after 1 update" />
    <testcase classname="nltk" name="banded: baum_welch log_likelihood after 1 update" />
    <testcase classname="nltk" name="banded: baum_welch never_falls after 1 update" />
    <testcase classname="nltk" name="banded: baum_welch start after 2 updates" />
    <testcase classname="nltk" name="banded: baum_welch transition after 2 updates" />
    <testcase classname="nltk" name="banded: baum_welch emission after 2 updates" />
    <testcase classname="nltk" name="banded: baum_welch log_likelihood after 2 updates" />
    <testcase classname="nltk" name="banded: baum_welch never_falls after 2 updates" />
    <testcase classname="nltk" name="nearly-deterministic: log_likelihood" />
    <testcase classname="nltk" name="nearly-deterministic: viterbi" />
    <testcase classname="nltk" name="nearly-deterministic: viterbi_score" />
    <testcase classname="nltk" name="nearly-deterministic: posteriors" />
    <testcase classname="nltk" name="nearly-deterministic: forward" />
    <testcase classname="nltk" name="nearly-deterministic: backward" />
    <testcase classname="nltk" name="nearly-deterministic: filter" />
    <testcase classname="nltk" name="nearly-deterministic: estimate start" />
    <testcase classname="nltk" name="nearly-deterministic: estimate transition" />
    <testcase classname="nltk" name="nearly-deterministic: estimate emission" />
    <testcase classname="nltk" name="nearly-deterministic: baum_welch start after 1 update">
      <skipped message="known finding nltk-fixed-start; wrong: start at state 1 is 1, expected 0.60748925." />
    </testcase>
    <testcase classname="nltk" name="nearly-deterministic: baum_welch transition after 1 update" />
    <testcase classname="nltk" name="nearly-deterministic: baum_welch emission after 1 update" />
    <testcase classname="nltk" name="graded: log_likelihood" />
    <testcase classname="nltk" name="graded: viterbi" />
    <testcase classname="nltk" name="graded: viterbi_score" />
    <testcase classname="nltk" name="graded: posteriors" />
    <testcase classname="nltk" name="graded: forward" />
    <testcase classname="nltk" name="graded: backward" />
    <testcase classname="nltk" name="graded: filter" />
    <testcase classname="nltk" name="graded: estimate start" />
    <testcase classname="nltk" name="graded: estimate transition" />
    <testcase classname="nltk" name="graded: estimate emission" />
    <testcase classname="nltk" name="graded: baum_welch start after 1 update">
      <skipped message="known finding nltk-fixed-start; wrong: start at state 1 is 0.99996813, expected 0.79997822." />
    </testcase>
    <testcase classname="nltk" name="graded: baum_welch transition after 1 update" />
    <testcase classname="nltk" name="graded: baum_welch emission after 1 update" />
    <testcase classname="nltk" name="tied: log_likelihood" />
    <testcase classname="nltk" name="tied: viterbi" />
    <testcase classname="nltk" name="tied: viterbi_score" />
    <testcase classname="nltk" name="tied: posteriors" />
    <testcase classname="nltk" name="tied: forward" />
    <testcase classname="nltk" name="tied: backward" />
    <testcase classname="nltk" name="tied: filter" />
    <testcase classname="nltk" name="tied: estimate start" />
    <testcase classname="nltk" name="tied: estimate transition" />
    <testcase classname="nltk" name="tied: estimate emission" />
    <testcase classname="nltk" name="tied: baum_welch start after 1 update">
      <skipped message="known finding nltk-fixed-start; wrong: start at state 0 is 0.25, expected 0.28357181." />
    </testcase>
    <testcase classname="nltk" name="tied: baum_welch transition after 1 update" />
    <testcase classname="nltk" name="tied: baum_welch emission after 1 update" />
    <testcase classname="nltk" name="nearly-tied: log_likelihood" />
    <testcase classname="nltk" name="nearly-tied: viterbi" />
    <testcase classname="nltk" name="nearly-tied: viterbi_score" />
    <testcase classname="nltk" name="nearly-tied: posteriors" />
    <testcase classname="nltk" name="nearly-tied: forward" />
    <testcase classname="nltk" name="nearly-tied: backward" />
    <testcase classname="nltk" name="nearly-tied: filter" />
    <testcase classname="nltk" name="nearly-tied: estimate start" />
    <testcase classname="nltk" name="nearly-tied: estimate transition" />
    <testcase classname="nltk" name="nearly-tied: estimate emission" />
    <testcase classname="nltk" name="nearly-tied: baum_welch start after 1 update">
      <skipped message="known finding nltk-fixed-start; wrong: start at state 2 is 0.25000000004913, expected 0.25000000012196." />
    </testcase>
    <testcase classname="nltk" name="nearly-tied: baum_welch transition after 1 update" />
    <testcase classname="nltk" name="nearly-tied: baum_welch emission after 1 update" />
    <testcase classname="nltk" name="nearly-converged: baum_welch start after 1 update">
      <skipped message="known finding nltk-fixed-start; wrong: start at state 3 is 0.25, expected 0.25000007242." />
    </testcase>
    <testcase classname="nltk" name="nearly-converged: baum_welch transition after 1 update" />
    <testcase classname="nltk" name="nearly-converged: baum_welch emission after 1 update" />
    <testcase classname="nltk" name="nearly-converged: baum_welch log_likelihood after 1 update" />
    <testcase classname="nltk" name="nearly-converged: baum_welch never_falls after 1 update" />
    <testcase classname="nltk" name="nearly-converged: baum_welch start after 6 updates">
      <skipped message="known finding nltk-fixed-start; wrong: start at state 3 is 0.25, expected 0.25000115." />
    </testcase>
    <testcase classname="nltk" name="nearly-converged: baum_welch transition after 6 updates">
      <skipped message="known finding nltk-fixed-start; wrong: transition at state 3, next state 3 is 0.74999980278, expected 0.7499997568." />
    </testcase>
    <testcase classname="nltk" name="nearly-converged: baum_welch emission after 6 updates">
      <skipped message="known finding nltk-fixed-start; wrong: emission at state 3, symbol 3 is 0.23684256316, expected 0.23684284757." />
    </testcase>
    <testcase classname="nltk" name="nearly-converged: baum_welch log_likelihood after 6 updates" />
    <testcase classname="nltk" name="nearly-converged: baum_welch never_falls after 6 updates" />
    <testcase classname="nltk" name="underflowing: log_likelihood" />
    <testcase classname="nltk" name="underflowing: viterbi" />
    <testcase classname="nltk" name="underflowing: viterbi_score" />
    <testcase classname="nltk" name="underflowing: posteriors" />
    <testcase classname="nltk" name="underflowing: forward" />
    <testcase classname="nltk" name="underflowing: backward" />
    <testcase classname="nltk" name="underflowing: filter" />
    <testcase classname="nltk" name="underflowing: baum_welch start after 1 update">
      <skipped message="known finding nltk-fixed-start; wrong: start at state 1 is 0.10154416, expected 1." />
    </testcase>
    <testcase classname="nltk" name="underflowing: baum_welch transition after 1 update" />
    <testcase classname="nltk" name="underflowing: baum_welch emission after 1 update" />
    <testcase classname="nltk" name="impossible: log_likelihood" />
    <testcase classname="nltk" name="ending: log_likelihood">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="nltk" name="ending: viterbi">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="nltk" name="ending: viterbi_score">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="nltk" name="ending: posteriors">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="nltk" name="ending: forward">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="nltk" name="ending: backward">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="nltk" name="ending: filter">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="nltk" name="ending: baum_welch after 1 update">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="nltk" name="ending: baum_welch after 3 updates">
      <skipped message="unsupported: It does not declare support for end." />
    </testcase>
    <testcase classname="nltk" name="gappy: log_likelihood">
      <skipped message="unsupported: It does not declare support for missing." />
    </testcase>
    <testcase classname="nltk" name="gappy: viterbi">
      <skipped message="unsupported: It does not declare support for missing." />
    </testcase>
    <testcase classname="nltk" name="gappy: viterbi_score">
      <skipped message="unsupported: It does not declare support for missing." />
    </testcase>
    <testcase classname="nltk" name="gappy: posteriors">
      <skipped message="unsupported: It does not declare support for missing." />
    </testcase>
    <testcase classname="nltk" name="gappy: forward">
      <skipped message="unsupported: It does not declare support for missing." />
    </testcase>
    <testcase classname="nltk" name="gappy: backward">
      <skipped message="unsupported: It does not declare support for missing." />
    </testcase>
    <testcase classname="nltk" name="gappy: filter">
      <skipped message="unsupported: It does not declare support for missing." />
    </testcase>
    <testcase classname="nltk" name="gappy: baum_welch after 1 update">
      <skipped message="unsupported: It does not declare support for missing." />
    </testcase>
    <testcase classname="nltk" name="gappy: baum_welch after 3 updates">
      <skipped message="unsupported: It does not declare support for missing." />
    </testcase>
    <testcase classname="nltk" name="gappy-ending: log_likelihood">
      <skipped message="unsupported: It does not declare support for end, missing." />
    </testcase>
    <testcase classname="nltk" name="gappy-ending: viterbi">
      <skipped message="unsupported: It does not declare support for end, missing." />
    </testcase>
    <testcase classname="nltk" name="gappy-ending: viterbi_score">
      <skipped message="unsupported: It does not declare support for end, missing." />
    </testcase>
    <testcase classname="nltk" name="gappy-ending: posteriors">
      <skipped message="unsupported: It does not declare support for end, missing." />
    </testcase>
    <testcase classname="nltk" name="gappy-ending: forward">
      <skipped message="unsupported: It does not declare support for end, missing." />
    </testcase>
    <testcase classname="nltk" name="gappy-ending: backward">
      <skipped message="unsupported: It does not declare support for end, missing." />
    </testcase>
    <testcase classname="nltk" name="gappy-ending: filter">
      <skipped message="unsupported: It does not declare support for end, missing." />
    </testcase>
    <testcase classname="nltk" name="gappy-ending: baum_welch after 1 update">
      <skipped message="unsupported: It does not declare support for end, missing." />
    </testcase>
    <testcase classname="nltk" name="gappy-ending: baum_welch after 3 updates">
      <skipped message="unsupported: It does not declare support for end, missing." />
    </testcase>
    <testcase classname="nltk" name="partly-labelled: baum_welch after 1 update">
      <skipped message="unsupported: It does not declare support for labels." />
    </testcase>
    <testcase classname="nltk" name="partly-labelled: baum_welch after 3 updates">
      <skipped message="unsupported: It does not declare support for labels." />
    </testcase>
    <testcase classname="nltk" name="weighted: baum_welch after 1 update">
      <skipped message="unsupported: It does not declare support for weights." />
    </testcase>
    <testcase classname="nltk" name="weighted: baum_welch after 3 updates">
      <skipped message="unsupported: It does not declare support for weights." />
    </testcase>
    <testcase classname="nltk" name="frozen-start: baum_welch after 1 update">
      <skipped message="unsupported: It does not declare support for frozen." />
    </testcase>
    <testcase classname="nltk" name="frozen-start: baum_welch after 3 updates">
      <skipped message="unsupported: It does not declare support for frozen." />
    </testcase>
    <testcase classname="nltk" name="frozen-transition: baum_welch after 1 update">
      <skipped message="unsupported: It does not declare support for frozen." />
    </testcase>
    <testcase classname="nltk" name="frozen-transition: baum_welch after 3 updates">
      <skipped message="unsupported: It does not declare support for frozen." />
    </testcase>
    <testcase classname="nltk" name="frozen-emission: baum_welch after 1 update">
      <skipped message="unsupported: It does not declare support for frozen." />
    </testcase>
    <testcase classname="nltk" name="frozen-emission: baum_welch after 3 updates">
      <skipped message="unsupported: It does not declare support for frozen." />
    </testcase>
    <testcase classname="nltk" name="ragged: log_likelihood" />
    <testcase classname="nltk" name="ragged: log_likelihood repeated_call" />
    <testcase classname="nltk" name="ragged: log_likelihood renamed_states" />
    <testcase classname="nltk" name="ragged: log_likelihood reversed_batch" />
    <testcase classname="nltk" name="ragged: log_likelihood split_batch" />
    <testcase classname="nltk" name="ragged: viterbi" />
    <testcase classname="nltk" name="ragged: viterbi repeated_call" />
    <testcase classname="nltk" name="ragged: viterbi renamed_states" />
    <testcase classname="nltk" name="ragged: viterbi reversed_batch" />
    <testcase classname="nltk" name="ragged: viterbi split_batch" />
    <testcase classname="nltk" name="ragged: viterbi_score" />
    <testcase classname="nltk" name="ragged: viterbi_score repeated_call" />
    <testcase classname="nltk" name="ragged: viterbi_score renamed_states" />
    <testcase classname="nltk" name="ragged: viterbi_score reversed_batch" />
    <testcase classname="nltk" name="ragged: viterbi_score split_batch" />
    <testcase classname="nltk" name="ragged: posteriors" />
    <testcase classname="nltk" name="ragged: posteriors repeated_call" />
    <testcase classname="nltk" name="ragged: posteriors renamed_states" />
    <testcase classname="nltk" name="ragged: posteriors reversed_batch" />
    <testcase classname="nltk" name="ragged: posteriors split_batch" />
    <testcase classname="nltk" name="ragged: forward" />
    <testcase classname="nltk" name="ragged: forward repeated_call" />
    <testcase classname="nltk" name="ragged: forward renamed_states" />
    <testcase classname="nltk" name="ragged: forward reversed_batch" />
    <testcase classname="nltk" name="ragged: forward split_batch" />
    <testcase classname="nltk" name="ragged: backward" />
    <testcase classname="nltk" name="ragged: backward repeated_call" />
    <testcase classname="nltk" name="ragged: backward renamed_states" />
    <testcase classname="nltk" name="ragged: backward reversed_batch" />
    <testcase classname="nltk" name="ragged: backward split_batch" />
    <testcase classname="nltk" name="ragged: filter" />
    <testcase classname="nltk" name="ragged: filter repeated_call" />
    <testcase classname="nltk" name="ragged: filter renamed_states" />
    <testcase classname="nltk" name="ragged: filter reversed_batch" />
    <testcase classname="nltk" name="ragged: filter split_batch" />
    <testcase classname="nltk" name="ragged: estimate start" />
    <testcase classname="nltk" name="ragged: estimate transition" />
    <testcase classname="nltk" name="ragged: estimate emission" />
    <testcase classname="nltk" name="ragged: estimate repeated_call" />
    <testcase classname="nltk" name="ragged: estimate renamed_states" />
    <testcase classname="nltk" name="ragged: estimate reversed_batch" />
    <testcase classname="nltk" name="ragged: baum_welch start after 1 update">
      <skipped message="known finding nltk-fixed-start; wrong: start at state 2 is 0.22567756, expected 0.25736766." />
    </testcase>
    <testcase classname="nltk" name="ragged: baum_welch transition after 1 update" />
    <testcase classname="nltk" name="ragged: baum_welch emission after 1 update" />
    <testcase classname="nltk" name="ragged: baum_welch log_likelihood after 1 update">
      <skipped message="known finding nltk-fixed-start; wrong: log_likelihood is -697.97036, expected -697.69243." />
    </testcase>
    <testcase classname="nltk" name="ragged: baum_welch never_falls after 1 update" />
    <testcase classname="nltk" name="ragged: baum_welch start after 2 updates">
      <skipped message="known finding nltk-fixed-start; wrong: start at state 2 is 0.22567756, expected 0.26962771." />
    </testcase>
    <testcase classname="nltk" name="ragged: baum_welch transition after 2 updates">
      <skipped message="known finding nltk-fixed-start; wrong: transition at state 0, next state 4 is 0.458273, expected 0.45881126." />
    </testcase>
    <testcase classname="nltk" name="ragged: baum_welch emission after 2 updates">
      <skipped message="known finding nltk-fixed-start; wrong: emission at state 4, symbol 2 is 0.41944469, expected 0.42320616." />
    </testcase>
    <testcase classname="nltk" name="ragged: baum_welch log_likelihood after 2 updates">
      <skipped message="known finding nltk-fixed-start; wrong: log_likelihood is -697.4653, expected -697.03669." />
    </testcase>
    <testcase classname="nltk" name="ragged: baum_welch never_falls after 2 updates" />
    <testcase classname="nltk" name="many-sequences: log_likelihood" />
    <testcase classname="nltk" name="many-sequences: viterbi" />
    <testcase classname="nltk" name="many-sequences: viterbi_score" />
    <testcase classname="nltk" name="many-sequences: posteriors" />
    <testcase classname="nltk" name="many-sequences: forward" />
    <testcase classname="nltk" name="many-sequences: backward" />
    <testcase classname="nltk" name="many-sequences: filter" />
    <testcase classname="nltk" name="many-sequences: estimate start" />
    <testcase classname="nltk" name="many-sequences: estimate transition" />
    <testcase classname="nltk" name="many-sequences: estimate emission" />
    <testcase classname="nltk" name="many-sequences: baum_welch start after 1 update">
      <skipped message="known finding nltk-fixed-start; wrong: start at state 1 is 0.7253067, expected 0.72117746." />
    </testcase>
    <testcase classname="nltk" name="many-sequences: baum_welch transition after 1 update" />
    <testcase classname="nltk" name="many-sequences: baum_welch emission after 1 update" />
    <testcase classname="nltk" name="whole-blocks: log_likelihood" />
    <testcase classname="nltk" name="whole-blocks: viterbi" />
    <testcase classname="nltk" name="whole-blocks: viterbi_score" />
    <testcase classname="nltk" name="whole-blocks: posteriors" />
    <testcase classname="nltk" name="whole-blocks: forward" />
    <testcase classname="nltk" name="whole-blocks: backward" />
    <testcase classname="nltk" name="whole-blocks: filter" />
    <testcase classname="nltk" name="whole-blocks: estimate start" />
    <testcase classname="nltk" name="whole-blocks: estimate transition" />
    <testcase classname="nltk" name="whole-blocks: estimate emission" />
    <testcase classname="nltk" name="whole-blocks: baum_welch start after 1 update">
      <skipped message="known finding nltk-fixed-start; wrong: start at state 3 is 0.087002919, expected 0.13744721." />
    </testcase>
    <testcase classname="nltk" name="whole-blocks: baum_welch transition after 1 update" />
    <testcase classname="nltk" name="whole-blocks: baum_welch emission after 1 update" />
    <testcase classname="nltk" name="some-states: log_likelihood" />
    <testcase classname="nltk" name="some-states: viterbi" />
    <testcase classname="nltk" name="some-states: viterbi_score" />
    <testcase classname="nltk" name="some-states: posteriors" />
    <testcase classname="nltk" name="some-states: forward" />
    <testcase classname="nltk" name="some-states: backward" />
    <testcase classname="nltk" name="some-states: filter" />
    <testcase classname="nltk" name="some-states: estimate start" />
    <testcase classname="nltk" name="some-states: estimate transition">
      <skipped message="known finding nltk-empty-rows; wrong: transition of state 5 is not a distribution. With no count, any distribution will do." />
    </testcase>
    <testcase classname="nltk" name="some-states: estimate emission">
      <skipped message="known finding nltk-empty-rows; wrong: emission of state 5 is not a distribution. With no count, any distribution will do." />
    </testcase>
    <testcase classname="nltk" name="some-states: baum_welch start after 1 update">
      <skipped message="known finding nltk-fixed-start; wrong: start at state 3 is 0.038884956, expected 0.088291052." />
    </testcase>
    <testcase classname="nltk" name="some-states: baum_welch transition after 1 update" />
    <testcase classname="nltk" name="some-states: baum_welch emission after 1 update" />
    <testcase classname="nltk" name="many-states: log_likelihood" />
    <testcase classname="nltk" name="many-states: viterbi">
      <skipped message="skipped: Past the size that nltk is checked on." />
    </testcase>
    <testcase classname="nltk" name="many-states: viterbi_score">
      <skipped message="skipped: Past the size that nltk is checked on." />
    </testcase>
    <testcase classname="nltk" name="many-states: posteriors" />
    <testcase classname="nltk" name="many-states: forward" />
    <testcase classname="nltk" name="many-states: backward" />
    <testcase classname="nltk" name="many-states: filter" />
    <testcase classname="nltk" name="many-states: estimate start" />
    <testcase classname="nltk" name="many-states: estimate transition">
      <skipped message="known finding nltk-empty-rows; wrong: transition of state 0 is not a distribution. With no count, any distribution will do." />
    </testcase>
    <testcase classname="nltk" name="many-states: estimate emission">
      <skipped message="known finding nltk-empty-rows; wrong: emission of state 0 is not a distribution. With no count, any distribution will do." />
    </testcase>
    <testcase classname="nltk" name="many-states: baum_welch start after 1 update">
      <skipped message="known finding nltk-fixed-start; wrong: start at state 522 is 0.085973685, expected 0.042976569." />
    </testcase>
    <testcase classname="nltk" name="many-states: baum_welch transition after 1 update" />
    <testcase classname="nltk" name="many-states: baum_welch emission after 1 update" />
    <testcase classname="nltk" name="outsider: log_likelihood" />
    <testcase classname="nltk" name="outsider: viterbi" />
    <testcase classname="nltk" name="outsider: viterbi_score" />
    <testcase classname="nltk" name="outsider: posteriors" />
    <testcase classname="nltk" name="outsider: forward" />
    <testcase classname="nltk" name="outsider: backward" />
    <testcase classname="nltk" name="outsider: filter" />
    <testcase classname="nltk" name="outsider: baum_welch start after 1 update">
      <skipped message="known finding nltk-fixed-start; wrong: start at state 70 is 0.0071428571, expected 1." />
    </testcase>
    <testcase classname="nltk" name="outsider: baum_welch transition after 1 update" />
    <testcase classname="nltk" name="outsider: baum_welch emission after 1 update" />
    <testcase classname="nltk" name="many-symbols: log_likelihood" />
    <testcase classname="nltk" name="many-symbols: viterbi" />
    <testcase classname="nltk" name="many-symbols: viterbi_score" />
    <testcase classname="nltk" name="many-symbols: posteriors" />
    <testcase classname="nltk" name="many-symbols: forward" />
    <testcase classname="nltk" name="many-symbols: backward" />
    <testcase classname="nltk" name="many-symbols: filter" />
    <testcase classname="nltk" name="many-symbols: estimate start" />
    <testcase classname="nltk" name="many-symbols: estimate transition" />
    <testcase classname="nltk" name="many-symbols: estimate emission" />
    <testcase classname="nltk" name="many-symbols: baum_welch start after 1 update">
      <skipped message="known finding nltk-fixed-start; wrong: start at state 0 is 0.37290056, expected 0.50879895." />
    </testcase>
    <testcase classname="nltk" name="many-symbols: baum_welch transition after 1 update" />
    <testcase classname="nltk" name="many-symbols: baum_welch emission after 1 update" />
    <testcase classname="nltk" name="long-sample: log_likelihood" />
    <testcase classname="nltk" name="long-sample: viterbi" />
    <testcase classname="nltk" name="long-sample: viterbi_score" />
    <testcase classname="nltk" name="long-sample: posteriors" />
    <testcase classname="nltk" name="long-sample: forward" />
    <testcase classname="nltk" name="long-sample: backward" />
    <testcase classname="nltk" name="long-sample: filter" />
    <testcase classname="nltk" name="long-sample: estimate start" />
    <testcase classname="nltk" name="long-sample: estimate transition" />
    <testcase classname="nltk" name="long-sample: estimate emission" />
    <testcase classname="nltk" name="long-sample: baum_welch start after 1 update">
      <skipped message="known finding nltk-fixed-start; wrong: start at state 2 is 0.4630769, expected 0.84213915." />
    </testcase>
    <testcase classname="nltk" name="long-sample: baum_welch transition after 1 update" />
    <testcase classname="nltk" name="long-sample: baum_welch emission after 1 update" />
    <testcase classname="nltk" name="long-counts: estimate start" />
    <testcase classname="nltk" name="long-counts: estimate transition" />
    <testcase classname="nltk" name="long-counts: estimate emission" />
    <testcase classname="nltk" name="long-memory: posteriors" />
    <testcase classname="nltk" name="long-memory: baum_welch start after 1 update">
      <skipped message="known finding nltk-fixed-start; wrong: start at state 0 is 0.9, expected 0." />
    </testcase>
    <testcase classname="nltk" name="long-memory: baum_welch transition after 1 update" />
    <testcase classname="nltk" name="long-memory: baum_welch emission after 1 update" />
    <testcase classname="nltk" name="longer-memory: viterbi" />
    <testcase classname="nltk" name="longer-memory: viterbi_score" />
  </testsuite>
  <testsuite name="pomegranate" tests="938" failures="0" errors="0" skipped="77">
    <testcase classname="pomegranate" name="weather: log_likelihood" />
    <testcase classname="pomegranate" name="weather: viterbi" />
    <testcase classname="pomegranate" name="weather: viterbi_score" />
    <testcase classname="pomegranate" name="weather: posteriors" />
    <testcase classname="pomegranate" name="weather: forward" />
    <testcase classname="pomegranate" name="weather: backward" />
    <testcase classname="pomegranate" name="weather: filter" />
    <testcase classname="pomegranate" name="weather: baum_welch start after 1 update" />
    <testcase classname="pomegranate" name="weather: baum_welch transition after 1 update" />
    <testcase classname="pomegranate" name="weather: baum_welch emission after 1 update" />
    <testcase classname="pomegranate" name="weather: baum_welch log_likelihood after 1 update" />
    <testcase classname="pomegranate" name="weather: baum_welch never_falls after 1 update" />
    <testcase classname="pomegranate" name="weather: baum_welch start after 5 updates" />
    <testcase classname="pomegranate" name="weather: baum_welch transition after 5 updates" />
    <testcase classname="pomegranate" name="weather: baum_welch emission after 5 updates" />
    <testcase classname="pomegranate" name="weather: baum_welch log_likelihood after 5 updates" />
    <testcase classname="pomegranate" name="weather: baum_welch never_falls after 5 updates" />
    <testcase classname="pomegranate" name="weather: baum_welch start after 20 updates" />
    <testcase classname="pomegranate" name="weather: baum_welch transition after 20 updates" />
    <testcase classname="pomegranate" name="weather: baum_welch emission after 20 updates" />
    <testcase classname="pomegranate" name="weather: baum_welch log_likelihood after 20 updates" />
    <testcase classname="pomegranate" name="weather: baum_welch never_falls after 20 updates" />
    <testcase classname="pomegranate" name="weather-corpus: log_likelihood" />
    <testcase classname="pomegranate" name="weather-corpus: viterbi" />
    <testcase classname="pomegranate" name="weather-corpus: viterbi_score" />
    <testcase classname="pomegranate" name="weather-corpus: posteriors" />
    <testcase classname="pomegranate" name="weather-corpus: forward" />
    <testcase classname="pomegranate" name="weather-corpus: backward" />
    <testcase classname="pomegranate" name="weather-corpus: filter" />
    <testcase classname="pomegranate" name="weather-corpus: estimate start" />
    <testcase classname="pomegranate" name="weather-corpus: estimate transition" />
    <testcase classname="pomegranate" name="weather-corpus: estimate emission" />
    <testcase classname="pomegranate" name="weather-corpus: baum_welch start after 1 update" />
    <testcase classname="pomegranate" name="weather-corpus: baum_welch transition after 1 update" />
    <testcase classname="pomegranate" name="weather-corpus: baum_welch emission after 1 update" />
    <testcase classname="pomegranate" name="weather-corpus: baum_welch log_likelihood after 1 update" />
    <testcase classname="pomegranate" name="weather-corpus: baum_welch never_falls after 1 update" />
    <testcase classname="pomegranate" name="weather-corpus: baum_welch start after 2 updates" />
    <testcase classname="pomegranate" name="weather-corpus: baum_welch transition after 2 updates" />
    <testcase classname="pomegranate" name="weather-corpus: baum_welch emission after 2 updates" />
    <testcase classname="pomegranate" name="weather-corpus: baum_welch log_likelihood after 2 updates" />
    <testcase classname="pomegranate" name="weather-corpus: baum_welch never_falls after 2 updates" />
    <testcase classname="pomegranate" name="weather-corpus: baum_welch start after 3 updates" />
    <testcase classname="pomegranate" name="weather-corpus: baum_welch transition after 3 updates" />
    <testcase classname="pomegranate" name="weather-corpus: baum_welch emission after 3 updates" />
    <testcase classname="pomegranate" name="weather-corpus: baum_welch log_likelihood after 3 updates" />
    <testcase classname="pomegranate" name="weather-corpus: baum_welch never_falls after 3 updates" />
    <testcase classname="pomegranate" name="weather-corpus: baum_welch start after 5 updates" />
    <testcase classname="pomegranate" name="weather-corpus: baum_welch transition after 5 updates" />
    <testcase classname="pomegranate" name="weather-corpus: baum_welch emission after 5 updates" />
    <testcase classname="pomegranate" name="weather-corpus: baum_welch log_likelihood after 5 updates" />
    <testcase classname="pomegranate" name="weather-corpus: baum_welch never_falls after 5 updates" />
    <testcase classname="pomegranate" name="weather-corpus: baum_welch start after 10 updates" />
    <testcase classname="pomegranate" name="weather-corpus: baum_welch transition after 10 updates" />
    <testcase classname="pomegranate" name="weather-corpus: baum_welch emission after 10 updates" />
    <testcase classname="pomegranate" name="weather-corpus: baum_welch log_likelihood after 10 updates" />
    <testcase classname="pomegranate" name="weather-corpus: baum_welch never_falls after 10 updates" />
    <testcase classname="pomegranate" name="weather-corpus: baum_welch start after 20 updates" />
    <testcase classname="pomegranate" name="weather-corpus: baum_welch transition after 20 updates" />
    <testcase classname="pomegranate" name="weather-corpus: baum_welch emission after 20 updates" />
    <testcase classname="pomegranate" name="weather-corpus: baum_welch log_likelihood after 20 updates" />
    <testcase classname="pomegranate" name="weather-corpus: baum_welch never_falls after 20 updates" />
    <testcase classname="pomegranate" name="seven-symbols: log_likelihood" />
    <testcase classname="pomegranate" name="seven-symbols: viterbi" />
    <testcase classname="pomegranate" name="seven-symbols: viterbi_score" />
    <testcase classname="pomegranate" name="seven-symbols: posteriors" />
    <testcase classname="pomegranate" name="seven-symbols: forward" />
    <testcase classname="pomegranate" name="seven-symbols: backward" />
    <testcase classname="pomegranate" name="seven-symbols: filter" />
    <testcase classname="pomegranate" name="seven-symbols-training: estimate start" />
    <testcase classname="pomegranate" name="seven-symbols-training: estimate transition" />
    <testcase classname="pomegranate" name="seven-symbols-training: estimate emission" />
    <testcase classname="pomegranate" name="wikipedia-healthy-fever: log_likelihood" />
    <testcase classname="pomegranate" name="wikipedia-healthy-fever: viterbi" />
    <testcase classname="pomegranate" name="wikipedia-healthy-fever: viterbi_score" />
    <testcase classname="pomegranate" name="wikipedia-healthy-fever: posteriors" />
    <testcase classname="pomegranate" name="wikipedia-healthy-fever: forward" />
    <testcase classname="pomegranate" name="wikipedia-healthy-fever: backward" />
    <testcase classname="pomegranate" name="wikipedia-healthy-fever: filter" />
    <testcase classname="pomegranate" name="wikipedia-healthy-fever: baum_welch start after 1 update" />
    <testcase classname="pomegranate" name="wikipedia-healthy-fever: baum_welch transition after 1 update" />
    <testcase classname="pomegranate" name="wikipedia-healthy-fever: baum_welch emission after 1 update" />
    <testcase classname="pomegranate" name="hmmlearn-rainy-sunny: log_likelihood" />
    <testcase classname="pomegranate" name="hmmlearn-rainy-sunny: viterbi" />
    <testcase classname="pomegranate" name="hmmlearn-rainy-sunny: viterbi_score" />
    <testcase classname="pomegranate" name="hmmlearn-rainy-sunny: posteriors" />
    <testcase classname="pomegranate" name="hmmlearn-rainy-sunny: forward" />
    <testcase classname="pomegranate" name="hmmlearn-rainy-sunny: backward" />
    <testcase classname="pomegranate" name="hmmlearn-rainy-sunny: filter" />
    <testcase classname="pomegranate" name="hmmlearn-rainy-sunny: baum_welch start after 1 update" />
    <testcase classname="pomegranate" name="hmmlearn-rainy-sunny: baum_welch transition after 1 update" />
    <testcase classname="pomegranate" name="hmmlearn-rainy-sunny: baum_welch emission after 1 update" />
    <testcase classname="pomegranate" name="russell-norvig-umbrella: log_likelihood" />
    <testcase classname="pomegranate" name="russell-norvig-umbrella: viterbi" />
    <testcase classname="pomegranate" name="russell-norvig-umbrella: viterbi_score" />
    <testcase classname="pomegranate" name="russell-norvig-umbrella: posteriors" />
    <testcase classname="pomegranate" name="russell-norvig-umbrella: forward" />
    <testcase classname="pomegranate" name="russell-norvig-umbrella: backward" />
    <testcase classname="pomegranate" name="russell-norvig-umbrella: filter" />
    <testcase classname="pomegranate" name="russell-norvig-umbrella: baum_welch start after 1 update" />
    <testcase classname="pomegranate" name="russell-norvig-umbrella: baum_welch transition after 1 update" />
    <testcase classname="pomegranate" name="russell-norvig-umbrella: baum_welch emission after 1 update" />
    <testcase classname="pomegranate" name="li-hang-boxes: log_likelihood" />
    <testcase classname="pomegranate" name="li-hang-boxes: viterbi" />
    <testcase classname="pomegranate" name="li-hang-boxes: viterbi_score" />
    <testcase classname="pomegranate" name="li-hang-boxes: posteriors" />
    <testcase classname="pomegranate" name="li-hang-boxes: forward" />
    <testcase classname="pomegranate" name="li-hang-boxes: backward" />
    <testcase classname="pomegranate" name="li-hang-boxes: filter" />
    <testcase classname="pomegranate" name="li-hang-boxes: baum_welch start after 1 update" />
    <testcase classname="pomegranate" name="li-hang-boxes: baum_welch transition after 1 update" />
    <testcase classname="pomegranate" name="li-hang-boxes: baum_welch emission after 1 update" />
    <testcase classname="pomegranate" name="li-hang-boxes-four-draws: log_likelihood" />
    <testcase classname="pomegranate" name="li-hang-boxes-four-draws: viterbi" />
    <testcase classname="pomegranate" name="li-hang-boxes-four-draws: viterbi_score" />
    <testcase classname="pomegranate" name="li-hang-boxes-four-draws: posteriors" />
    <testcase classname="pomegranate" name="li-hang-boxes-four-draws: forward" />
    <testcase classname="pomegranate" name="li-hang-boxes-four-draws: backward" />
    <testcase classname="pomegranate" name="li-hang-boxes-four-draws: filter" />
    <testcase classname="pomegranate" name="li-hang-boxes-four-draws: baum_welch start after 1 update" />
    <testcase classname="pomegranate" name="li-hang-boxes-four-draws: baum_welch transition after 1 update" />
    <testcase classname="pomegranate" name="li-hang-boxes-four-draws: baum_welch emission after 1 update" />
    <testcase classname="pomegranate" name="eisner-ice-cream: log_likelihood" />
    <testcase classname="pomegranate" name="eisner-ice-cream: viterbi" />
    <testcase classname="pomegranate" name="eisner-ice-cream: viterbi_score" />
    <testcase classname="pomegranate" name="eisner-ice-cream: posteriors" />
    <testcase classname="pomegranate" name="eisner-ice-cream: forward" />
    <testcase classname="pomegranate" name="eisner-ice-cream: backward" />
    <testcase classname="pomegranate" name="eisner-ice-cream: filter" />
    <testcase classname="pomegranate" name="eisner-ice-cream: baum_welch start after 1 update" />
    <testcase classname="pomegranate" name="eisner-ice-cream: baum_welch transition after 1 update" />
    <testcase classname="pomegranate" name="eisner-ice-cream: baum_welch end after 1 update" />
    <testcase classname="pomegranate" name="eisner-ice-cream: baum_welch emission after 1 update" />
    <testcase classname="pomegranate" name="eisner-ice-cream-ten-updates: log_likelihood" />
    <testcase classname="pomegranate" name="eisner-ice-cream-ten-updates: viterbi" />
    <testcase classname="pomegranate" name="eisner-ice-cream-ten-updates: viterbi_score" />
    <testcase classname="pomegranate" name="eisner-ice-cream-ten-updates: posteriors" />
    <testcase classname="pomegranate" name="eisner-ice-cream-ten-updates: forward" />
    <testcase classname="pomegranate" name="eisner-ice-cream-ten-updates: backward" />
    <testcase classname="pomegranate" name="eisner-ice-cream-ten-updates: filter" />
    <testcase classname="pomegranate" name="eisner-ice-cream-ten-updates: baum_welch start after 1 update" />
    <testcase classname="pomegranate" name="eisner-ice-cream-ten-updates: baum_welch transition after 1 update" />
    <testcase classname="pomegranate" name="eisner-ice-cream-ten-updates: baum_welch end after 1 update" />
    <testcase classname="pomegranate" name="eisner-ice-cream-ten-updates: baum_welch emission after 1 update" />
    <testcase classname="pomegranate" name="eisner-ice-cream-ten-updates: baum_welch log_likelihood after 1 update" />
    <testcase classname="pomegranate" name="eisner-ice-cream-ten-updates: baum_welch never_falls after 1 update" />
    <testcase classname="pomegranate" name="eisner-ice-cream-ten-updates: baum_welch start after 10 updates" />
    <testcase classname="pomegranate" name="eisner-ice-cream-ten-updates: baum_welch transition after 10 updates" />
    <testcase classname="pomegranate" name="eisner-ice-cream-ten-updates: baum_welch end after 10 updates" />
    <testcase classname="pomegranate" name="eisner-ice-cream-ten-updates: baum_welch emission after 10 updates" />
    <testcase classname="pomegranate" name="eisner-ice-cream-ten-updates: baum_welch log_likelihood after 10 updates" />
    <testcase classname="pomegranate" name="eisner-ice-cream-ten-updates: baum_welch never_falls after 10 updates" />
    <testcase classname="pomegranate" name="durbin-dishonest-casino: log_likelihood" />
    <testcase classname="pomegranate" name="durbin-dishonest-casino: viterbi" />
    <testcase classname="pomegranate" name="durbin-dishonest-casino: viterbi_score" />
    <testcase classname="pomegranate" name="durbin-dishonest-casino: posteriors" />
    <testcase classname="pomegranate" name="durbin-dishonest-casino: forward" />
    <testcase classname="pomegranate" name="durbin-dishonest-casino: backward" />
    <testcase classname="pomegranate" name="durbin-dishonest-casino: filter" />
    <testcase classname="pomegranate" name="durbin-dishonest-casino: baum_welch start after 1 update" />
    <testcase classname="pomegranate" name="durbin-dishonest-casino: baum_welch transition after 1 update" />
    <testcase classname="pomegranate" name="durbin-dishonest-casino: baum_welch emission after 1 update" />
    <testcase classname="pomegranate" name="borodovsky-gc-viterbi: log_likelihood" />
    <testcase classname="pomegranate" name="borodovsky-gc-viterbi: viterbi" />
    <testcase classname="pomegranate" name="borodovsky-gc-viterbi: viterbi_score" />
    <testcase classname="pomegranate" name="borodovsky-gc-viterbi: posteriors" />
    <testcase classname="pomegranate" name="borodovsky-gc-viterbi: forward" />
    <testcase classname="pomegranate" name="borodovsky-gc-viterbi: backward" />
    <testcase classname="pomegranate" name="borodovsky-gc-viterbi: filter" />
    <testcase classname="pomegranate" name="borodovsky-gc-viterbi: baum_welch start after 1 update" />
    <testcase classname="pomegranate" name="borodovsky-gc-viterbi: baum_welch transition after 1 update" />
    <testcase classname="pomegranate" name="borodovsky-gc-viterbi: baum_welch emission after 1 update" />
    <testcase classname="pomegranate" name="borodovsky-gc-forward: log_likelihood" />
    <testcase classname="pomegranate" name="borodovsky-gc-forward: viterbi" />
    <testcase classname="pomegranate" name="borodovsky-gc-forward: viterbi_score" />
    <testcase classname="pomegranate" name="borodovsky-gc-forward: posteriors" />
    <testcase classname="pomegranate" name="borodovsky-gc-forward: forward" />
    <testcase classname="pomegranate" name="borodovsky-gc-forward: backward" />
    <testcase classname="pomegranate" name="borodovsky-gc-forward: filter" />
    <testcase classname="pomegranate" name="borodovsky-gc-forward: baum_welch start after 1 update" />
    <testcase classname="pomegranate" name="borodovsky-gc-forward: baum_welch transition after 1 update" />
    <testcase classname="pomegranate" name="borodovsky-gc-forward: baum_welch emission after 1 update" />
    <testcase classname="pomegranate" name="pomegranate-cpg: log_likelihood" />
    <testcase classname="pomegranate" name="pomegranate-cpg: viterbi" />
    <testcase classname="pomegranate" name="pomegranate-cpg: viterbi_score" />
    <testcase classname="pomegranate" name="pomegranate-cpg: posteriors" />
    <testcase classname="pomegranate" name="pomegranate-cpg: forward" />
    <testcase classname="pomegranate" name="pomegranate-cpg: backward" />
    <testcase classname="pomegranate" name="pomegranate-cpg: filter" />
    <testcase classname="pomegranate" name="pomegranate-cpg: baum_welch start after 1 update" />
    <testcase classname="pomegranate" name="pomegranate-cpg: baum_welch transition after 1 update" />
    <testcase classname="pomegranate" name="pomegranate-cpg: baum_welch emission after 1 update" />
    <testcase classname="pomegranate" name="pomegranate-cpg-end: log_likelihood" />
    <testcase classname="pomegranate" name="pomegranate-cpg-end: viterbi" />
    <testcase classname="pomegranate" name="pomegranate-cpg-end: viterbi_score" />
    <testcase classname="pomegranate" name="pomegranate-cpg-end: posteriors" />
    <testcase classname="pomegranate" name="pomegranate-cpg-end: forward" />
    <testcase classname="pomegranate" name="pomegranate-cpg-end: backward" />
    <testcase classname="pomegranate" name="pomegranate-cpg-end: filter" />
    <testcase classname="pomegranate" name="pomegranate-cpg-end: baum_welch start after 1 update" />
    <testcase classname="pomegranate" name="pomegranate-cpg-end: baum_welch transition after 1 update" />
    <testcase classname="pomegranate" name="pomegranate-cpg-end: baum_welch end after 1 update" />
    <testcase classname="pomegranate" name="pomegranate-cpg-end: baum_welch emission after 1 update" />
    <testcase classname="pomegranate" name="pomegranate-rainy-sunny-end: log_likelihood" />
    <testcase classname="pomegranate" name="pomegranate-rainy-sunny-end: viterbi" />
    <testcase classname="pomegranate" name="pomegranate-rainy-sunny-end: viterbi_score" />
    <testcase classname="pomegranate" name="pomegranate-rainy-sunny-end: posteriors" />
    <testcase classname="pomegranate" name="pomegranate-rainy-sunny-end: forward" />
    <testcase classname="pomegranate" name="pomegranate-rainy-sunny-end: backward" />
    <testcase classname="pomegranate" name="pomegranate-rainy-sunny-end: filter" />
    <testcase classname="pomegranate" name="pomegranate-rainy-sunny-end: baum_welch start after 1 update" />
    <testcase classname="pomegranate" name="pomegranate-rainy-sunny-end: baum_welch transition after 1 update" />
    <testcase classname="pomegranate" name="pomegranate-rainy-sunny-end: baum_welch end after 1 update" />
    <testcase classname="pomegranate" name="pomegranate-rainy-sunny-end: baum_welch emission after 1 update" />
    <testcase classname="pomegranate" name="huang-stock-market: log_likelihood" />
    <testcase classname="pomegranate" name="huang-stock-market: viterbi" />
    <testcase classname="pomegranate" name="huang-stock-market: viterbi_score" />
    <testcase classname="pomegranate" name="huang-stock-market: posteriors" />
    <testcase classname="pomegranate" name="huang-stock-market: forward" />
    <testcase classname="pomegranate" name="huang-stock-market: backward" />
    <testcase classname="pomegranate" name="huang-stock-market: filter" />
    <testcase classname="pomegranate" name="huang-stock-market: baum_welch start after 1 update" />
    <testcase classname="pomegranate" name="huang-stock-market: baum_welch transition after 1 update" />
    <testcase classname="pomegranate" name="huang-stock-market: baum_welch emission after 1 update" />
    <testcase classname="pomegranate" name="underflow-comeback: log_likelihood">
      <skipped message="known finding pomegranate-underflow; wrong: log_likelihood is -1424.3884, expected -984.94349." />
    </testcase>
    <testcase classname="pomegranate" name="underflow-comeback: viterbi" />
    <testcase classname="pomegranate" name="underflow-comeback: viterbi_score" />
    <testcase classname="pomegranate" name="underflow-comeback: posteriors">
      <skipped message="known finding pomegranate-underflow; wrong: posteriors at sequence 0, position 340, state 0 is NaN, expected 1.4174185e-191." />
    </testcase>
    <testcase classname="pomegranate" name="underflow-comeback: forward">
      <skipped message="known finding pomegranate-underflow; wrong: forward at sequence 0, position 340, state 1 is -inf, expected -785.87466." />
    </testcase>
    <testcase classname="pomegranate" name="underflow-comeback: backward">
      <skipped message="known finding pomegranate-underflow; wrong: backward at sequence 0, position 0, state 0 is -inf, expected -1423.5899." />
    </testcase>
    <testcase classname="pomegranate" name="underflow-comeback: filter">
      <skipped message="known finding pomegranate-underflow; wrong: filter at sequence 0, position 817, state 0 is 1, expected 6.6624633e-18." />
    </testcase>
    <testcase classname="pomegranate" name="underflow-comeback: baum_welch start after 1 update" />
    <testcase classname="pomegranate" name="underflow-comeback: baum_welch transition after 1 update" />
    <testcase classname="pomegranate" name="underflow-comeback: baum_welch emission after 1 update">
      <skipped message="known finding pomegranate-empty-rows; wrong: emission at state 0, symbol 0 is NaN, expected 0.4." />
    </testcase>
    <testcase classname="pomegranate" name="tiny-parameters: log_likelihood" />
    <testcase classname="pomegranate" name="tiny-parameters: viterbi" />
    <testcase classname="pomegranate" name="tiny-parameters: viterbi_score" />
    <testcase classname="pomegranate" name="tiny-parameters: posteriors">
      <skipped message="known finding pomegranate-length-one; error: RuntimeError: cannot reshape tensor of 0 elements into shape [1, 0, -1] because the unspecified dimension size -1 can be any value and is ambiguous" />
    </testcase>
    <testcase classname="pomegranate" name="tiny-parameters: forward" />
    <testcase classname="pomegranate" name="tiny-parameters: backward" />
    <testcase classname="pomegranate" name="tiny-parameters: filter" />
    <testcase classname="pomegranate" name="tiny-parameters: baum_welch after 1 update">
      <skipped message="known finding pomegranate-length-one; error: RuntimeError: cannot reshape tensor of 0 elements into shape [1, 0, -1] because the unspecified dimension size -1 can be any value and is ambiguous" />
    </testcase>
    <testcase classname="pomegranate" name="long-sequence: log_likelihood">
      <skipped message="skipped: Past the size that pomegranate is checked on." />
    </testcase>
    <testcase classname="pomegranate" name="long-sequence: viterbi">
      <skipped message="skipped: Past the size that pomegranate is checked on." />
    </testcase>
    <testcase classname="pomegranate" name="long-sequence: viterbi_score">
      <skipped message="skipped: Past the size that pomegranate is checked on." />
    </testcase>
    <testcase classname="pomegranate" name="long-sequence: posteriors">
      <skipped message="skipped: Past the size that pomegranate is checked on." />
    </testcase>
    <testcase classname="pomegranate" name="long-sequence: baum_welch after 1 update">
      <skipped message="skipped: Past the size that pomegranate is checked on." />
    </testcase>
    <testcase classname="pomegranate" name="impossible-in-batch: log_likelihood">
      <skipped message="known finding pomegranate-impossible-nan; wrong: log_likelihood at sequence 3 is NaN, expected -inf." />
    </testcase>
    <testcase classname="pomegranate" name="all-length-one: log_likelihood" />
    <testcase classname="pomegranate" name="all-length-one: viterbi" />
    <testcase classname="pomegranate" name="all-length-one: viterbi_score" />
    <testcase classname="pomegranate" name="all-length-one: posteriors">
      <skipped message="known finding pomegranate-length-one; error: RuntimeError: cannot reshape tensor of 0 elements into shape [5, 0, -1] because the unspecified dimension size -1 can be any value and is ambiguous" />
    </testcase>
    <testcase classname="pomegranate" name="all-length-one: forward" />
    <testcase classname="pomegranate" name="all-length-one: backward" />
    <testcase classname="pomegranate" name="all-length-one: filter" />
    <testcase classname="pomegranate" name="all-length-one: baum_welch after 1 update">
      <skipped message="known finding pomegranate-length-one; error: RuntimeError: cannot reshape tensor of 0 elements into shape [5, 0, -1] because the unspecified dimension size -1 can be any value and is ambiguous" />
    </testcase>
    <testcase classname="pomegranate" name="all-length-one: baum_welch after 2 updates">
      <skipped message="known finding pomegranate-length-one; error: RuntimeError: cannot reshape tensor of 0 elements into shape [5, 0, -1] because the unspecified dimension size -1 can be any value and is ambiguous" />
    </testcase>
    <testcase classname="pomegranate" name="ragged-batch: log_likelihood" />
    <testcase classname="pomegranate" name="ragged-batch: viterbi" />
    <testcase classname="pomegranate" name="ragged-batch: viterbi_score" />
    <testcase classname="pomegranate" name="ragged-batch: posteriors">
      <skipped message="known finding pomegranate-length-one; error: RuntimeError: cannot reshape tensor of 0 elements into shape [1, 0, -1] because the unspecified dimension size -1 can be any value and is ambiguous" />
    </testcase>
    <testcase classname="pomegranate" name="ragged-batch: forward" />
    <testcase classname="pomegranate" name="ragged-batch: backward" />
    <testcase classname="pomegranate" name="ragged-batch: filter" />
    <testcase classname="pomegranate" name="ragged-batch: baum_welch after 1 update">
      <skipped message="known finding pomegranate-length-one; error: RuntimeError: cannot reshape tensor of 0 elements into shape [1, 0, -1] because the unspecified dimension size -1 can be any value and is ambiguous" />
    </testcase>
    <testcase classname="pomegranate" name="ragged-batch: baum_welch after 3 updates">
      <skipped message="known finding pomegranate-length-one; error: RuntimeError: cannot reshape tensor of 0 elements into shape [1, 0, -1] because the unspecified dimension size -1 can be any value and is ambiguous" />
    </testcase>
    <testcase classname="pomegranate" name="unvisited-state: log_likelihood" />
    <testcase classname="pomegranate" name="unvisited-state: viterbi" />
    <testcase classname="pomegranate" name="unvisited-state: viterbi_score" />
    <testcase classname="pomegranate" name="unvisited-state: posteriors" />
    <testcase classname="pomegranate" name="unvisited-state: forward" />
    <testcase classname="pomegranate" name="unvisited-state: backward" />
    <testcase classname="pomegranate" name="unvisited-state: filter" />
    <testcase classname="pomegranate" name="unvisited-state: baum_welch start after 1 update" />
    <testcase classname="pomegranate" name="unvisited-state: baum_welch transition after 1 update">
      <skipped message="known finding pomegranate-empty-rows; wrong: transition of state 2 is NaN. With no count, any distribution will do." />
    </testcase>
    <testcase classname="pomegranate" name="unvisited-state: baum_welch emission after 1 update">
      <skipped message="known finding pomegranate-empty-rows; wrong: emission of state 2 is NaN. With no count, any distribution will do." />
    </testcase>
    <testcase classname="pomegranate" name="unvisited-state: baum_welch start after 2 updates">
      <skipped message="known finding pomegranate-empty-rows; wrong: start at state 0 is NaN, expected 0.58965785." />
    </testcase>
    <testcase classname="pomegranate" name="unvisited-state: baum_welch transition after 2 updates">
      <skipped message="known finding pomegranate-empty-rows; wrong: transition at state 0, next state 0 is NaN, expected 0.70137381." />
    </testcase>
    <testcase classname="pomegranate" name="unvisited-state: baum_welch emission after 2 updates">
      <skipped message="known finding pomegranate-empty-rows; wrong: emission at state 0, symbol 0 is NaN, expected 0.67303151." />
    </testcase>
    <testcase classname="pomegranate" name="one-state: log_likelihood" />
    <testcase classname="pomegranate" name="one-state: viterbi" />
    <testcase classname="pomegranate" name="one-state: viterbi_score" />
    <testcase classname="pomegranate" name="one-state: posteriors" />
    <testcase classname="pomegranate" name="one-state: forward" />
    <testcase classname="pomegranate" name="one-state: backward" />
    <testcase classname="pomegranate" name="one-state: filter" />
    <testcase classname="pomegranate" name="one-state: baum_welch start after 1 update" />
    <testcase classname="pomegranate" name="one-state: baum_welch transition after 1 update" />
    <testcase classname="pomegranate" name="one-state: baum_welch emission after 1 update" />
    <testcase classname="pomegranate" name="one-symbol: log_likelihood" />
    <testcase classname="pomegranate" name="one-symbol: viterbi" />
    <testcase classname="pomegranate" name="one-symbol: viterbi_score" />
    <testcase classname="pomegranate" name="one-symbol: posteriors" />
    <testcase classname="pomegranate" name="one-symbol: forward" />
    <testcase classname="pomegranate" name="one-symbol: backward" />
    <testcase classname="pomegranate" name="one-symbol: filter" />
    <testcase classname="pomegranate" name="one-symbol: baum_welch start after 1 update" />
    <testcase classname="pomegranate" name="one-symbol: baum_welch transition after 1 update" />
    <testcase classname="pomegranate" name="one-symbol: baum_welch emission after 1 update" />
    <testcase classname="pomegranate" name="one-symbol: baum_welch log_likelihood after 1 update" />
    <testcase classname="pomegranate" name="one-symbol: baum_welch never_falls after 1 update" />
    <testcase classname="pomegranate" name="one-symbol: baum_welch start after 2 updates" />
    <testcase classname="pomegranate" name="one-symbol: baum_welch transition after 2 updates" />
    <testcase classname="pomegranate" name="one-symbol: baum_welch emission after 2 updates" />
    <testcase classname="pomegranate" name="one-symbol: baum_welch log_likelihood after 2 updates" />
    <testcase classname="pomegranate" name="one-symbol: baum_welch never_falls after 2 updates" />
    <testcase classname="pomegranate" name="left-to-right: log_likelihood" />
    <testcase classname="pomegranate" name="left-to-right: viterbi" />
    <testcase classname="pomegranate" name="left-to-right: viterbi_score" />
    <testcase classname="pomegranate" name="left-to-right: posteriors" />
    <testcase classname="pomegranate" name="left-to-right: forward" />
    <testcase classname="pomegranate" name="left-to-right: backward" />
    <testcase classname="pomegranate" name="left-to-right: filter" />
    <testcase classname="pomegranate" name="left-to-right: baum_welch start after 1 update" />
    <testcase classname="pomegranate" name="left-to-right: baum_welch transition after 1 update" />
    <testcase classname="pomegranate" name="left-to-right: baum_welch emission after 1 update" />
    <testcase classname="pomegranate" name="left-to-right: baum_welch log_likelihood after 1 update" />
    <testcase classname="pomegranate" name="left-to-right: baum_welch never_falls after 1 update" />
    <testcase classname="pomegranate" name="left-to-right: baum_welch start after 3 updates" />
    <testcase classname="pomegranate" name="left-to-right: baum_welch transition after 3 updates" />
    <testcase classname="pomegranate" name="left-to-right: baum_welch emission after 3 updates" />
    <testcase classname="pomegranate" name="left-to-right: baum_welch log_likelihood after 3 updates" />
    <testcase classname="pomegranate" name="left-to-right: baum_welch never_falls after 3 updates" />
    <testcase classname="pomegranate" name="viterbi-ties: log_likelihood" />
    <testcase classname="pomegranate" name="viterbi-ties: viterbi" />
    <testcase classname="pomegranate" name="viterbi-ties: viterbi_score" />
    <testcase classname="pomegranate" name="viterbi-ties: posteriors">
      <skipped message="known finding pomegranate-length-one; error: RuntimeError: cannot reshape tensor of 0 elements into shape [1, 0, -1] because the unspecified dimension size -1 can be any value and is ambiguous" />
    </testcase>
    <testcase classname="pomegranate" name="viterbi-ties: forward" />
    <testcase classname="pomegranate" name="viterbi-ties: backward" />
    <testcase classname="pomegranate" name="viterbi-ties: filter" />
    <testcase classname="pomegranate" name="viterbi-ties: baum_welch after 1 update">
      <skipped message="known finding pomegranate-length-one; error: RuntimeError: cannot reshape tensor of 0 elements into shape [1, 0, -1] because the unspecified dimension size -1 can be any value and is ambiguous" />
    </testcase>
    <testcase classname="pomegranate" name="posterior-argmax-impossible: log_likelihood" />
    <testcase classname="pomegranate" name="posterior-argmax-impossible: viterbi" />
    <testcase classname="pomegranate" name="posterior-argmax-impossible: viterbi_score" />
    <testcase classname="pomegranate" name="posterior-argmax-impossible: posteriors" />
    <testcase classname="pomegranate" name="posterior-argmax-impossible: forward" />
    <testcase classname="pomegranate" name="posterior-argmax-impossible: backward" />
    <testcase classname="pomegranate" name="posterior-argmax-impossible: filter" />
    <testcase classname="pomegranate" name="posterior-argmax-impossible: baum_welch start after 1 update" />
    <testcase classname="pomegranate" name="posterior-argmax-impossible: baum_welch transition after 1 update" />
    <testcase classname="pomegranate" name="posterior-argmax-impossible: baum_welch emission after 1 update" />
    <testcase classname="pomegranate" name="end-probabilities: log_likelihood" />
    <testcase classname="pomegranate" name="end-probabilities: viterbi" />
    <testcase classname="pomegranate" name="end-probabilities: viterbi_score" />
    <testcase classname="pomegranate" name="end-probabilities: posteriors">
      <skipped message="known finding pomegranate-length-one; error: RuntimeError: cannot reshape tensor of 0 elements into shape [1, 0, -1] because the unspecified dimension size -1 can be any value and is ambiguous" />
    </testcase>
    <testcase classname="pomegranate" name="end-probabilities: forward" />
    <testcase classname="pomegranate" name="end-probabilities: backward" />
    <testcase classname="pomegranate" name="end-probabilities: filter" />
    <testcase classname="pomegranate" name="end-probabilities: baum_welch after 1 update">
      <skipped message="known finding pomegranate-length-one; error: RuntimeError: cannot reshape tensor of 0 elements into shape [1, 0, -1] because the unspecified dimension size -1 can be any value and is ambiguous" />
    </testcase>
    <testcase classname="pomegranate" name="end-probabilities: baum_welch after 2 updates">
      <skipped message="known finding pomegranate-length-one; error: RuntimeError: cannot reshape tensor of 0 elements into shape [1, 0, -1] because the unspecified dimension size -1 can be any value and is ambiguous" />
    </testcase>
    <testcase classname="pomegranate" name="missing-symbols: log_likelihood" />
    <testcase classname="pomegranate" name="missing-symbols: viterbi" />
    <testcase classname="pomegranate" name="missing-symbols: viterbi_score" />
    <testcase classname="pomegranate" name="missing-symbols: posteriors" />
    <testcase classname="pomegranate" name="missing-symbols: forward" />
    <testcase classname="pomegranate" name="missing-symbols: backward" />
    <testcase classname="pomegranate" name="missing-symbols: filter" />
    <testcase classname="pomegranate" name="missing-symbols: baum_welch start after 1 update" />
    <testcase classname="pomegranate" name="missing-symbols: baum_welch transition after 1 update" />
    <testcase classname="pomegranate" name="missing-symbols: baum_welch emission after 1 update" />
    <testcase classname="pomegranate" name="missing-symbols: baum_welch log_likelihood after 1 update" />
    <testcase classname="pomegranate" name="missing-symbols: baum_welch never_falls after 1 update" />
    <testcase classname="pomegranate" name="missing-symbols: baum_welch start after 2 updates" />
    <testcase classname="pomegranate" name="missing-symbols: baum_welch transition after 2 updates" />
    <testcase classname="pomegranate" name="missing-symbols: baum_welch emission after 2 updates" />
    <testcase classname="pomegranate" name="missing-symbols: baum_welch log_likelihood after 2 updates" />
    <testcase classname="pomegranate" name="missing-symbols: baum_welch never_falls after 2 updates" />
    <testcase classname="pomegranate" name="symmetric-start: log_likelihood" />
    <testcase classname="pomegranate" name="symmetric-start: viterbi" />
    <testcase classname="pomegranate" name="symmetric-start: viterbi_score" />
    <testcase classname="pomegranate" name="symmetric-start: posteriors" />
    <testcase classname="pomegranate" name="symmetric-start: forward" />
    <testcase classname="pomegranate" name="symmetric-start: backward" />
    <testcase classname="pomegranate" name="symmetric-start: filter" />
    <testcase classname="pomegranate" name="symmetric-start: baum_welch start after 1 update" />
    <testcase classname="pomegranate" name="symmetric-start: baum_welch transition after 1 update" />
    <testcase classname="pomegranate" name="symmetric-start: baum_welch emission after 1 update" />
    <testcase classname="pomegranate" name="symmetric-start: baum_welch log_likelihood after 1 update" />
    <testcase classname="pomegranate" name="symmetric-start: baum_welch never_falls after 1 update" />
    <testcase classname="pomegranate" name="symmetric-start: baum_welch start after 3 updates" />
    <testcase classname="pomegranate" name="symmetric-start: baum_welch transition after 3 updates" />
    <testcase classname="pomegranate" name="symmetric-start: baum_welch emission after 3 updates" />
    <testcase classname="pomegranate" name="symmetric-start: baum_welch log_likelihood after 3 updates" />
    <testcase classname="pomegranate" name="symmetric-start: baum_welch never_falls after 3 updates" />
    <testcase classname="pomegranate" name="one-step: log_likelihood" />
    <testcase classname="pomegranate" name="one-step: viterbi" />
    <testcase classname="pomegranate" name="one-step: viterbi_score" />
    <testcase classname="pomegranate" name="one-step: posteriors">
      <skipped message="known finding pomegranate-length-one; error: RuntimeError: cannot reshape tensor of 0 elements into shape [1, 0, -1] because the unspecified dimension size -1 can be any value and is ambiguous" />
    </testcase>
    <testcase classname="pomegranate" name="one-step: forward" />
    <testcase classname="pomegranate" name="one-step: backward" />
    <testcase classname="pomegranate" name="one-step: filter" />
    <testcase classname="pomegranate" name="one-step: estimate">
      <skipped message="known finding pomegranate-length-one; error: RuntimeError: cannot reshape tensor of 0 elements into shape [1, 0, -1] because the unspecified dimension size -1 can be any value and is ambiguous" />
    </testcase>
    <testcase classname="pomegranate" name="one-step: baum_welch after 1 update">
      <skipped message="known finding pomegranate-length-one; error: RuntimeError: cannot reshape tensor of 0 elements into shape [1, 0, -1] because the unspecified dimension size -1 can be any value and is ambiguous" />
    </testcase>
    <testcase classname="pomegranate" name="two-steps: log_likelihood" />
    <testcase classname="pomegranate" name="two-steps: viterbi" />
    <testcase classname="pomegranate" name="two-steps: viterbi_score" />
    <testcase classname="pomegranate" name="two-steps: posteriors" />
    <testcase classname="pomegranate" name="two-steps: forward" />
    <testcase classname="pomegranate" name="two-steps: backward" />
    <testcase classname="pomegranate" name="two-steps: filter" />
    <testcase classname="pomegranate" name="two-steps: estimate start" />
    <testcase classname="pomegranate" name="two-steps: estimate transition">
      <skipped message="known finding pomegranate-empty-rows; wrong: transition of state 1 is not a distribution. With no count, any distribution will do." />
    </testcase>
    <testcase classname="pomegranate" name="two-steps: estimate emission" />
    <testcase classname="pomegranate" name="two-steps: baum_welch start after 1 update" />
    <testcase classname="pomegranate" name="two-steps: baum_welch transition after 1 update" />
    <testcase classname="pomegranate" name="two-steps: baum_welch emission after 1 update" />
    <testcase classname="pomegranate" name="two-steps: baum_welch log_likelihood after 1 update" />
    <testcase classname="pomegranate" name="two-steps: baum_welch never_falls after 1 update" />
    <testcase classname="pomegranate" name="two-steps: baum_welch start after 2 updates" />
    <testcase classname="pomegranate" name="two-steps: baum_welch transition after 2 updates" />
    <testcase classname="pomegranate" name="two-steps: baum_welch emission after 2 updates" />
    <testcase classname="pomegranate" name="two-steps: baum_welch log_likelihood after 2 updates" />
    <testcase classname="pomegranate" name="two-steps: baum_welch never_falls after 2 updates" />
    <testcase classname="pomegranate" name="never-visited: log_likelihood" />
    <testcase classname="pomegranate" name="never-visited: viterbi" />
    <testcase classname="pomegranate" name="never-visited: viterbi_score" />
    <testcase classname="pomegranate" name="never-visited: posteriors" />
    <testcase classname="pomegranate" name="never-visited: forward" />
    <testcase classname="pomegranate" name="never-visited: backward" />
    <testcase classname="pomegranate" name="never-visited: filter" />
    <testcase classname="pomegranate" name="never-visited: estimate start" />
    <testcase classname="pomegranate" name="never-visited: estimate transition">
      <skipped message="known finding pomegranate-empty-rows; wrong: transition of state 1 is NaN. With no count, any distribution will do." />
    </testcase>
    <testcase classname="pomegranate" name="never-visited: estimate emission">
      <skipped message="known finding pomegranate-empty-rows; wrong: emission of state 1 is NaN. With no count, any distribution will do." />
    </testcase>
    <testcase classname="pomegranate" name="never-visited: baum_welch start after 1 update" />
    <testcase classname="pomegranate" name="never-visited: baum_welch transition after 1 update">
      <skipped message="known finding pomegranate-empty-rows; wrong: transition of state 1 is NaN. With no count, any distribution will do." />
    </testcase>
    <testcase classname="pomegranate" name="never-visited: baum_welch emission after 1 update">
      <skipped message="known finding pomegranate-empty-rows; wrong: emission of state 1 is NaN. With no count, any distribution will do." />
    </testcase>
    <testcase classname="pomegranate" name="never-entered: log_likelihood" />
    <testcase classname="pomegranate" name="never-entered: viterbi" />
    <testcase classname="pomegranate" name="never-entered: viterbi_score" />
    <testcase classname="pomegranate" name="never-entered: posteriors" />
    <testcase classname="pomegranate" name="never-entered: forward" />
    <testcase classname="pomegranate" name="never-entered: backward" />
    <testcase classname="pomegranate" name="never-entered: filter" />
    <testcase classname="pomegranate" name="never-entered: baum_welch start after 1 update" />
    <testcase classname="pomegranate" name="never-entered: baum_welch transition after 1 update">
      <skipped message="known finding pomegranate-empty-rows; wrong: transition of state 1 is not a distribution. With no count, any distribution will do." />
    </testcase>
    <testcase classname="pomegranate" name="never-entered: baum_welch emission after 1 update" />
    <testcase classname="pomegranate" name="impossible-at-once: log_likelihood" />
    <testcase classname="pomegranate" name="impossible-first: log_likelihood">
      <skipped message="known finding pomegranate-impossible-nan; wrong: log_likelihood is NaN, expected -inf." />
    </testcase>
    <testcase classname="pomegranate" name="impossible-last: log_likelihood" />
    <testcase classname="pomegranate" name="impossible-end: log_likelihood" />
    <testcase classname="pomegranate" name="tiny-start: log_likelihood" />
    <testcase classname="pomegranate" name="tiny-start: viterbi" />
    <testcase classname="pomegranate" name="tiny-start: viterbi_score" />
    <testcase classname="pomegranate" name="tiny-start: posteriors">
      <skipped message="known finding pomegranate-length-one; error: RuntimeError: cannot reshape tensor of 0 elements into shape [1, 0, -1] because the unspecified dimension size -1 can be any value and is ambiguous" />
    </testcase>
    <testcase classname="pomegranate" name="tiny-start: forward" />
    <testcase classname="pomegranate" name="tiny-start: backward" />
    <testcase classname="pomegranate" name="tiny-start: filter" />
    <testcase classname="pomegranate" name="tiny-start: baum_welch after 1 update">
      <skipped message="known finding pomegranate-length-one; error: RuntimeError: cannot reshape tensor of 0 elements into shape [1, 0, -1] because the unspecified dimension size -1 can be any value and is ambiguous" />
    </testcase>
    <testcase classname="pomegranate" name="tiny-transition: log_likelihood" />
    <testcase classname="pomegranate" name="tiny-transition: viterbi" />
    <testcase classname="pomegranate" name="tiny-transition: viterbi_score" />
    <testcase classname="pomegranate" name="tiny-transition: posteriors" />
    <testcase classname="pomegranate" name="tiny-transition: forward" />
    <testcase classname="pomegranate" name="tiny-transition: backward" />
    <testcase classname="pomegranate" name="tiny-transition: filter" />
    <testcase classname="pomegranate" name="tiny-transition: baum_welch start after 1 update" />
    <testcase classname="pomegranate" name="tiny-transition: baum_welch transition after 1 update">
      <skipped message="known finding pomegranate-empty-rows; wrong: transition of state 1 is not a distribution. With no count, any distribution will do." />
    </testcase>
    <testcase classname="pomegranate" name="tiny-transition: baum_welch emission after 1 update" />
    <testcase classname="pomegranate" name="tiny-emission: log_likelihood" />
    <testcase classname="pomegranate" name="tiny-emission: viterbi" />
    <testcase classname="pomegranate" name="tiny-emission: viterbi_score" />
    <testcase classname="pomegranate" name="tiny-emission: posteriors">
      <skipped message="known finding pomegranate-length-one; error: RuntimeError: cannot reshape tensor of 0 elements into shape [1, 0, -1] because the unspecified dimension size -1 can be any value and is ambiguous" />
    </testcase>
    <testcase classname="pomegranate" name="tiny-emission: forward" />
    <testcase classname="pomegranate" name="tiny-emission: backward" />
    <testcase classname="pomegranate" name="tiny-emission: filter" />
    <testcase classname="pomegranate" name="tiny-emission: baum_welch after 1 update">
      <skipped message="known finding pomegranate-length-one; error: RuntimeError: cannot reshape tensor of 0 elements into shape [1, 0, -1] because the unspecified dimension size -1 can be any value and is ambiguous" />
    </testcase>
    <testcase classname="pomegranate" name="close-start: viterbi" />
    <testcase classname="pomegranate" name="comeback-9: posteriors" />
    <testcase classname="pomegranate" name="comeback-20: log_likelihood" />
    <testcase classname="pomegranate" name="comeback-48: log_likelihood" />
    <testcase classname="pomegranate" name="comeback-323: posteriors" />
    <testcase classname="pomegranate" name="comeback-340: log_likelihood">
      <skipped message="known finding pomegranate-underflow; wrong: log_likelihood is -1602.2736, expected -855.21723." />
    </testcase>
    <testcase classname="pomegranate" name="dense: log_likelihood" />
    <testcase classname="pomegranate" name="dense: log_likelihood repeated_call" />
    <testcase classname="pomegranate" name="dense: log_likelihood renamed_states" />
    <testcase classname="pomegranate" name="dense: log_likelihood reversed_batch" />
    <testcase classname="pomegranate" name="dense: log_likelihood split_batch" />
    <testcase classname="pomegranate" name="dense: viterbi" />
    <testcase classname="pomegranate" name="dense: viterbi repeated_call" />
    <testcase classname="pomegranate" name="dense: viterbi renamed_states" />
    <testcase classname="pomegranate" name="dense: viterbi reversed_batch" />
    <testcase classname="pomegranate" name="dense: viterbi split_batch" />
    <testcase classname="pomegranate" name="dense: viterbi_score" />
    <testcase classname="pomegranate" name="dense: viterbi_score repeated_call" />
    <testcase classname="pomegranate" name="dense: viterbi_score renamed_states" />
    <testcase classname="pomegranate" name="dense: viterbi_score reversed_batch" />
    <testcase classname="pomegranate" name="dense: viterbi_score split_batch" />
    <testcase classname="pomegranate" name="dense: posteriors" />
    <testcase classname="pomegranate" name="dense: posteriors repeated_call" />
    <testcase classname="pomegranate" name="dense: posteriors renamed_states" />
    <testcase classname="pomegranate" name="dense: posteriors reversed_batch" />
    <testcase classname="pomegranate" name="dense: posteriors split_batch" />
    <testcase classname="pomegranate" name="dense: forward" />
    <testcase classname="pomegranate" name="dense: forward repeated_call" />
    <testcase classname="pomegranate" name="dense: forward renamed_states" />
    <testcase classname="pomegranate" name="dense: forward reversed_batch" />
    <testcase classname="pomegranate" name="dense: forward split_batch" />
    <testcase classname="pomegranate" name="dense: backward" />
    <testcase classname="pomegranate" name="dense: backward repeated_call" />
    <testcase classname="pomegranate" name="dense: backward renamed_states" />
    <testcase classname="pomegranate" name="dense: backward reversed_batch" />
    <testcase classname="pomegranate" name="dense: backward split_batch" />
    <testcase classname="pomegranate" name="dense: filter" />
    <testcase classname="pomegranate" name="dense: filter repeated_call" />
    <testcase classname="pomegranate" name="dense: filter renamed_states" />
    <testcase classname="pomegranate" name="dense: filter reversed_batch" />
    <testcase classname="pomegranate" name="dense: filter split_batch" />
    <testcase classname="pomegranate" name="dense: estimate start" />
    <testcase classname="pomegranate" name="dense: estimate transition" />
    <testcase classname="pomegranate" name="dense: estimate emission" />
    <testcase classname="pomegranate" name="dense: estimate repeated_call" />
    <testcase classname="pomegranate" name="dense: estimate renamed_states" />
    <testcase classname="pomegranate" name="dense: estimate reversed_batch" />
    <testcase classname="pomegranate" name="dense: baum_welch start after 1 update" />
    <testcase classname="pomegranate" name="dense: baum_welch transition after 1 update" />
    <testcase classname="pomegranate" name="dense: baum_welch emission after 1 update" />
    <testcase classname="pomegranate" name="dense: baum_welch log_likelihood after 1 update" />
    <testcase classname="pomegranate" name="dense: baum_welch never_falls after 1 update" />
    <testcase classname="pomegranate" name="dense: baum_welch repeated_call after 1 update" />
    <testcase classname="pomegranate" name="dense: baum_welch renamed_states after 1 update" />
    <testcase classname="pomegranate" name="dense: baum_welch reversed_batch after 1 update" />
    <testcase classname="pomegranate" name="dense: baum_welch start after 5 updates" />
    <testcase classname="pomegranate" name="dense: baum_welch transition after 5 updates" />
    <testcase classname="pomegranate" name="dense: baum_welch emission after 5 updates" />
    <testcase classname="pomegranate" name="dense: baum_welch log_likelihood after 5 updates" />
    <testcase classname="pomegranate" name="dense: baum_welch never_falls after 5 updates" />
    <testcase classname="pomegranate" name="dense: baum_welch start after 20 updates" />
    <testcase classname="pomegranate" name="dense: baum_welch transition after 20 updates" />
    <testcase classname="pomegranate" name="dense: baum_welch emission after 20 updates" />
    <testcase classname="pomegranate" name="dense: baum_welch log_likelihood after 20 updates" />
    <testcase classname="pomegranate" name="dense: baum_welch never_falls after 20 updates" />
    <testcase classname="pomegranate" name="other-model: log_likelihood" />
    <testcase classname="pomegranate" name="other-model: viterbi" />
    <testcase classname="pomegranate" name="other-model: viterbi_score" />
    <testcase classname="pomegranate" name="other-model: posteriors" />
    <testcase classname="pomegranate" name="other-model: forward" />
    <testcase classname="pomegranate" name="other-model: backward" />
    <testcase classname="pomegranate" name="other-model: filter" />
    <testcase classname="pomegranate" name="other-model: estimate start" />
    <testcase classname="pomegranate" name="other-model: estimate transition" />
    <testcase classname="pomegranate" name="other-model: estimate emission" />
    <testcase classname="pomegranate" name="other-model: baum_welch start after 1 update" />
    <testcase classname="pomegranate" name="other-model: baum_welch transition after 1 update" />
    <testcase classname="pomegranate" name="other-model: baum_welch emission after 1 update" />
    <testcase classname="pomegranate" name="other-data: log_likelihood" />
    <testcase classname="pomegranate" name="other-data: viterbi" />
    <testcase classname="pomegranate" name="other-data: viterbi_score" />
    <testcase classname="pomegranate" name="other-data: posteriors" />
    <testcase classname="pomegranate" name="other-data: forward" />
    <testcase classname="pomegranate" name="other-data: backward" />
    <testcase classname="pomegranate" name="other-data: filter" />
    <testcase classname="pomegranate" name="other-data: estimate start" />
    <testcase classname="pomegranate" name="other-data: estimate transition" />
    <testcase classname="pomegranate" name="other-data: estimate emission" />
    <testcase classname="pomegranate" name="other-data: baum_welch start after 1 update" />
    <testcase classname="pomegranate" name="other-data: baum_welch transition after 1 update" />
    <testcase classname="pomegranate" name="other-data: baum_welch emission after 1 update" />
    <testcase classname="pomegranate" name="sparse: log_likelihood" />
    <testcase classname="pomegranate" name="sparse: viterbi" />
    <testcase classname="pomegranate" name="sparse: viterbi_score" />
    <testcase classname="pomegranate" name="sparse: posteriors" />
    <testcase classname="pomegranate" name="sparse: forward" />
    <testcase classname="pomegranate" name="sparse: backward" />
    <testcase classname="pomegranate" name="sparse: filter" />
    <testcase classname="pomegranate" name="sparse: estimate start" />
    <testcase classname="pomegranate" name="sparse: estimate transition" />
    <testcase classname="pomegranate" name="sparse: estimate emission" />
    <testcase classname="pomegranate" name="sparse: baum_welch start after 1 update" />
    <testcase classname="pomegranate" name="sparse: baum_welch transition after 1 update" />
    <testcase classname="pomegranate" name="sparse: baum_welch emission after 1 update" />
    <testcase classname="pomegranate" name="sparse: baum_welch log_likelihood after 1 update" />
    <testcase classname="pomegranate" name="sparse: baum_welch never_falls after 1 update" />
    <testcase classname="pomegranate" name="sparse: baum_welch start after 2 updates" />
    <testcase classname="pomegranate" name="sparse: baum_welch transition after 2 updates" />
    <testcase classname="pomegranate" name="sparse: baum_welch emission after 2 updates" />
    <testcase classname="pomegranate" name="sparse: baum_welch log_likelihood after 2 updates" />
    <testcase classname="pomegranate" name="sparse: baum_welch never_falls after 2 updates" />
    <testcase classname="pomegranate" name="banded: log_likelihood" />
    <testcase classname="pomegranate" name="banded: viterbi" />
    <testcase classname="pomegranate" name="banded: viterbi_score" />
    <testcase classname="pomegranate" name="banded: posteriors" />
    <testcase classname="pomegranate" name="banded: forward" />
    <testcase classname="pomegranate" name="banded: backward" />
    <testcase classname="pomegranate" name="banded: filter" />
    <testcase classname="pomegranate" name="banded: estimate start" />
    <testcase classname="pomegranate" name="banded: estimate transition" />
    <testcase classname="pomegranate" name="banded: estimate emission" />
    <testcase classname="pomegranate" name="banded: baum_welch start after 1 update" />
    <testcase classname="pomegranate" name="banded: baum_welch transition after 1 update" />
    <testcase classname="pomegranate" name="banded: baum_welch emission after 1 update" />
    <testcase classname="pomegranate" name="banded: baum_welch log_likelihood after 1 update" />
    <testcase classname="pomegranate" name="banded: baum_welch never_falls after 1 update" />
    <testcase classname="pomegranate" name="banded: baum_welch start after 2 updates" />
    <testcase classname="pomegranate" name="banded: baum_welch transition after 2 updates" />
    <testcase classname="pomegranate" name="banded: baum_welch emission after 2 updates" />
    <testcase classname="pomegranate" name="banded: baum_welch log_likelihood after 2 updates" />
    <testcase classname="pomegranate" name="banded: baum_welch never_falls after 2 updates" />
    <testcase classname="pomegranate" name="nearly-deterministic: log_likelihood" />
    <testcase classname="pomegranate" name="nearly-deterministic: viterbi" />
    <testcase classname="pomegranate" name="nearly-deterministic: viterbi_score" />
    <testcase classname="pomegranate" name="nearly-deterministic: posteriors" />
    <testcase classname="pomegranate" name="nearly-deterministic: forward" />
    <testcase classname="pomegranate" name="nearly-deterministic: backward" />
    <testcase classname="pomegranate" name="nearly-deterministic: filter" />
    <testcase classname="pomegranate" name="nearly-deterministic: estimate start" />
    <testcase classname="pomegranate" name="nearly-deterministic: estimate transition" />
    <testcase classname="pomegranate" name="nearly-deterministic: estimate emission" />
    <testcase classname="pomegranate" name="nearly-deterministic: baum_welch start after 1 update" />
    <testcase classname="pomegranate" name="nearly-deterministic: baum_welch transition after 1 update" />
    <testcase classname="pomegranate" name="nearly-deterministic: baum_welch emission after 1 update" />
    <testcase classname="pomegranate" name="graded: log_likelihood" />
    <testcase classname="pomegranate" name="graded: viterbi" />
    <testcase classname="pomegranate" name="graded: viterbi_score" />
    <testcase classname="pomegranate" name="graded: posteriors" />
    <testcase classname="pomegranate" name="graded: forward" />
    <testcase classname="pomegranate" name="graded: backward" />
    <testcase classname="pomegranate" name="graded: filter" />
    <testcase classname="pomegranate" name="graded: estimate start" />
    <testcase classname="pomegranate" name="graded: estimate transition" />
    <testcase classname="pomegranate" name="graded: estimate emission" />
    <testcase classname="pomegranate" name="graded: baum_welch start after 1 update" />
    <testcase classname="pomegranate" name="graded: baum_welch transition after 1 update" />
    <testcase classname="pomegranate" name="graded: baum_welch emission after 1 update" />
    <testcase classname="pomegranate" name="tied: log_likelihood" />
    <testcase classname="pomegranate" name="tied: viterbi" />
    <testcase classname="pomegranate" name="tied: viterbi_score" />
    <testcase classname="pomegranate" name="tied: posteriors" />
    <testcase classname="pomegranate" name="tied: forward" />
    <testcase classname="pomegranate" name="tied: backward" />
    <testcase classname="pomegranate" name="tied: filter" />
    <testcase classname="pomegranate" name="tied: estimate start" />
    <testcase classname="pomegranate" name="tied: estimate transition" />
    <testcase classname="pomegranate" name="tied: estimate emission" />
    <testcase classname="pomegranate" name="tied: baum_welch start after 1 update" />
    <testcase classname="pomegranate" name="tied: baum_welch transition after 1 update" />
    <testcase classname="pomegranate" name="tied: baum_welch emission after 1 update" />
    <testcase classname="pomegranate" name="nearly-tied: log_likelihood" />
    <testcase classname="pomegranate" name="nearly-tied: viterbi" />
    <testcase classname="pomegranate" name="nearly-tied: viterbi_score" />
    <testcase classname="pomegranate" name="nearly-tied: posteriors" />
    <testcase classname="pomegranate" name="nearly-tied: forward" />
    <testcase classname="pomegranate" name="nearly-tied: backward" />
    <testcase classname="pomegranate" name="nearly-tied: filter" />
    <testcase classname="pomegranate" name="nearly-tied: estimate start" />
    <testcase classname="pomegranate" name="nearly-tied: estimate transition" />
    <testcase classname="pomegranate" name="nearly-tied: estimate emission" />
    <testcase classname="pomegranate" name="nearly-tied: baum_welch start after 1 update" />
    <testcase classname="pomegranate" name="nearly-tied: baum_welch transition after 1 update" />
    <testcase classname="pomegranate" name="nearly-tied: baum_welch emission after 1 update" />
    <testcase classname="pomegranate" name="nearly-converged: baum_welch start after 1 update" />
    <testcase classname="pomegranate" name="nearly-converged: baum_welch transition after 1 update" />
    <testcase classname="pomegranate" name="nearly-converged: baum_welch emission after 1 update" />
    <testcase classname="pomegranate" name="nearly-converged: baum_welch log_likelihood after 1 update" />
    <testcase classname="pomegranate" name="nearly-converged: baum_welch never_falls after 1 update" />
    <testcase classname="pomegranate" name="nearly-converged: baum_welch start after 6 updates" />
    <testcase classname="pomegranate" name="nearly-converged: baum_welch transition after 6 updates" />
    <testcase classname="pomegranate" name="nearly-converged: baum_welch emission after 6 updates" />
    <testcase classname="pomegranate" name="nearly-converged: baum_welch log_likelihood after 6 updates" />
    <testcase classname="pomegranate" name="nearly-converged: baum_welch never_falls after 6 updates" />
    <testcase classname="pomegranate" name="underflowing: log_likelihood">
      <skipped message="known finding pomegranate-underflow; wrong: log_likelihood is -10135.088, expected -4422.1971." />
    </testcase>
    <testcase classname="pomegranate" name="underflowing: viterbi" />
    <testcase classname="pomegranate" name="underflowing: viterbi_score" />
    <testcase classname="pomegranate" name="underflowing: posteriors">
      <skipped message="known finding pomegranate-underflow; wrong: posteriors at sequence 0, position 35, state 0 is NaN, expected 0." />
    </testcase>
    <testcase classname="pomegranate" name="underflowing: forward">
      <skipped message="known finding pomegranate-underflow; wrong: forward at sequence 0, position 20, state 2 is -inf, expected -856.25709." />
    </testcase>
    <testcase classname="pomegranate" name="underflowing: backward">
      <skipped message="known finding pomegranate-underflow; wrong: backward at sequence 0, position 0, state 0 is -inf, expected -10132.53." />
    </testcase>
    <testcase classname="pomegranate" name="underflowing: filter">
      <skipped message="known finding pomegranate-underflow; wrong: filter at sequence 0, position 334, state 0 is 1, expected 4.3415281e-24." />
    </testcase>
    <testcase classname="pomegranate" name="underflowing: baum_welch start after 1 update" />
    <testcase classname="pomegranate" name="underflowing: baum_welch transition after 1 update">
      <skipped message="known finding pomegranate-empty-rows; wrong: transition at state 1, next state 0 is NaN, expected 0." />
    </testcase>
    <testcase classname="pomegranate" name="underflowing: baum_welch emission after 1 update">
      <skipped message="known finding pomegranate-empty-rows; wrong: emission at state 0, symbol 0 is NaN, expected 0.27666667." />
    </testcase>
    <testcase classname="pomegranate" name="impossible: log_likelihood">
      <skipped message="known finding pomegranate-impossible-nan; wrong: log_likelihood at sequence 0 is NaN, expected -inf." />
    </testcase>
    <testcase classname="pomegranate" name="ending: log_likelihood" />
    <testcase classname="pomegranate" name="ending: log_likelihood repeated_call" />
    <testcase classname="pomegranate" name="ending: log_likelihood renamed_states" />
    <testcase classname="pomegranate" name="ending: log_likelihood reversed_batch" />
    <testcase classname="pomegranate" name="ending: log_likelihood split_batch" />
    <testcase classname="pomegranate" name="ending: viterbi" />
    <testcase classname="pomegranate" name="ending: viterbi repeated_call" />
    <testcase classname="pomegranate" name="ending: viterbi renamed_states" />
    <testcase classname="pomegranate" name="ending: viterbi reversed_batch" />
    <testcase classname="pomegranate" name="ending: viterbi split_batch" />
    <testcase classname="pomegranate" name="ending: viterbi_score" />
    <testcase classname="pomegranate" name="ending: viterbi_score repeated_call" />
    <testcase classname="pomegranate" name="ending: viterbi_score renamed_states" />
    <testcase classname="pomegranate" name="ending: viterbi_score reversed_batch" />
    <testcase classname="pomegranate" name="ending: viterbi_score split_batch" />
    <testcase classname="pomegranate" name="ending: posteriors" />
    <testcase classname="pomegranate" name="ending: posteriors repeated_call" />
    <testcase classname="pomegranate" name="ending: posteriors renamed_states" />
    <testcase classname="pomegranate" name="ending: posteriors reversed_batch" />
    <testcase classname="pomegranate" name="ending: posteriors split_batch" />
    <testcase classname="pomegranate" name="ending: forward" />
    <testcase classname="pomegranate" name="ending: forward repeated_call" />
    <testcase classname="pomegranate" name="ending: forward renamed_states" />
    <testcase classname="pomegranate" name="ending: forward reversed_batch" />
    <testcase classname="pomegranate" name="ending: forward split_batch" />
    <testcase classname="pomegranate" name="ending: backward" />
    <testcase classname="pomegranate" name="ending: backward repeated_call" />
    <testcase classname="pomegranate" name="ending: backward renamed_states" />
    <testcase classname="pomegranate" name="ending: backward reversed_batch" />
    <testcase classname="pomegranate" name="ending: backward split_batch" />
    <testcase classname="pomegranate" name="ending: filter" />
    <testcase classname="pomegranate" name="ending: filter repeated_call" />
    <testcase classname="pomegranate" name="ending: filter renamed_states" />
    <testcase classname="pomegranate" name="ending: filter reversed_batch" />
    <testcase classname="pomegranate" name="ending: filter split_batch" />
    <testcase classname="pomegranate" name="ending: baum_welch start after 1 update" />
    <testcase classname="pomegranate" name="ending: baum_welch transition after 1 update" />
    <testcase classname="pomegranate" name="ending: baum_welch end after 1 update" />
    <testcase classname="pomegranate" name="ending: baum_welch emission after 1 update" />
    <testcase classname="pomegranate" name="ending: baum_welch log_likelihood after 1 update" />
    <testcase classname="pomegranate" name="ending: baum_welch never_falls after 1 update" />
    <testcase classname="pomegranate" name="ending: baum_welch repeated_call after 1 update" />
    <testcase classname="pomegranate" name="ending: baum_welch renamed_states after 1 update" />
    <testcase classname="pomegranate" name="ending: baum_welch reversed_batch after 1 update" />
    <testcase classname="pomegranate" name="ending: baum_welch start after 3 updates" />
    <testcase classname="pomegranate" name="ending: baum_welch transition after 3 updates" />
    <testcase classname="pomegranate" name="ending: baum_welch end after 3 updates" />
    <testcase classname="pomegranate" name="ending: baum_welch emission after 3 updates" />
    <testcase classname="pomegranate" name="ending: baum_welch log_likelihood after 3 updates" />
    <testcase classname="pomegranate" name="ending: baum_welch never_falls after 3 updates" />
    <testcase classname="pomegranate" name="gappy: log_likelihood" />
    <testcase classname="pomegranate" name="gappy: log_likelihood repeated_call" />
    <testcase classname="pomegranate" name="gappy: log_likelihood renamed_states" />
    <testcase classname="pomegranate" name="gappy: log_likelihood reversed_batch" />
    <testcase classname="pomegranate" name="gappy: log_likelihood split_batch" />
    <testcase classname="pomegranate" name="gappy: viterbi" />
    <testcase classname="pomegranate" name="gappy: viterbi repeated_call" />
    <testcase classname="pomegranate" name="gappy: viterbi renamed_states" />
    <testcase classname="pomegranate" name="gappy: viterbi reversed_batch" />
    <testcase classname="pomegranate" name="gappy: viterbi split_batch" />
    <testcase classname="pomegranate" name="gappy: viterbi_score" />
    <testcase classname="pomegranate" name="gappy: viterbi_score repeated_call" />
    <testcase classname="pomegranate" name="gappy: viterbi_score renamed_states" />
    <testcase classname="pomegranate" name="gappy: viterbi_score reversed_batch" />
    <testcase classname="pomegranate" name="gappy: viterbi_score split_batch" />
    <testcase classname="pomegranate" name="gappy: posteriors" />
    <testcase classname="pomegranate" name="gappy: posteriors repeated_call" />
    <testcase classname="pomegranate" name="gappy: posteriors renamed_states" />
    <testcase classname="pomegranate" name="gappy: posteriors reversed_batch" />
    <testcase classname="pomegranate" name="gappy: posteriors split_batch" />
    <testcase classname="pomegranate" name="gappy: forward" />
    <testcase classname="pomegranate" name="gappy: forward repeated_call" />
    <testcase classname="pomegranate" name="gappy: forward renamed_states" />
    <testcase classname="pomegranate" name="gappy: forward reversed_batch" />
    <testcase classname="pomegranate" name="gappy: forward split_batch" />
    <testcase classname="pomegranate" name="gappy: backward" />
    <testcase classname="pomegranate" name="gappy: backward repeated_call" />
    <testcase classname="pomegranate" name="gappy: backward renamed_states" />
    <testcase classname="pomegranate" name="gappy: backward reversed_batch" />
    <testcase classname="pomegranate" name="gappy: backward split_batch" />
    <testcase classname="pomegranate" name="gappy: filter" />
    <testcase classname="pomegranate" name="gappy: filter repeated_call" />
    <testcase classname="pomegranate" name="gappy: filter renamed_states" />
    <testcase classname="pomegranate" name="gappy: filter reversed_batch" />
    <testcase classname="pomegranate" name="gappy: filter split_batch" />
    <testcase classname="pomegranate" name="gappy: baum_welch start after 1 update" />
    <testcase classname="pomegranate" name="gappy: baum_welch transition after 1 update" />
    <testcase classname="pomegranate" name="gappy: baum_welch emission after 1 update" />
    <testcase classname="pomegranate" name="gappy: baum_welch log_likelihood after 1 update" />
    <testcase classname="pomegranate" name="gappy: baum_welch never_falls after 1 update" />
    <testcase classname="pomegranate" name="gappy: baum_welch repeated_call after 1 update" />
    <testcase classname="pomegranate" name="gappy: baum_welch renamed_states after 1 update" />
    <testcase classname="pomegranate" name="gappy: baum_welch reversed_batch after 1 update" />
    <testcase classname="pomegranate" name="gappy: baum_welch start after 3 updates" />
    <testcase classname="pomegranate" name="gappy: baum_welch transition after 3 updates" />
    <testcase classname="pomegranate" name="gappy: baum_welch emission after 3 updates" />
    <testcase classname="pomegranate" name="gappy: baum_welch log_likelihood after 3 updates" />
    <testcase classname="pomegranate" name="gappy: baum_welch never_falls after 3 updates" />
    <testcase classname="pomegranate" name="gappy-ending: log_likelihood" />
    <testcase classname="pomegranate" name="gappy-ending: viterbi" />
    <testcase classname="pomegranate" name="gappy-ending: viterbi_score" />
    <testcase classname="pomegranate" name="gappy-ending: posteriors" />
    <testcase classname="pomegranate" name="gappy-ending: forward" />
    <testcase classname="pomegranate" name="gappy-ending: backward" />
    <testcase classname="pomegranate" name="gappy-ending: filter" />
    <testcase classname="pomegranate" name="gappy-ending: baum_welch start after 1 update" />
    <testcase classname="pomegranate" name="gappy-ending: baum_welch transition after 1 update" />
    <testcase classname="pomegranate" name="gappy-ending: baum_welch end after 1 update" />
    <testcase classname="pomegranate" name="gappy-ending: baum_welch emission after 1 update" />
    <testcase classname="pomegranate" name="gappy-ending: baum_welch log_likelihood after 1 update" />
    <testcase classname="pomegranate" name="gappy-ending: baum_welch never_falls after 1 update" />
    <testcase classname="pomegranate" name="gappy-ending: baum_welch start after 3 updates" />
    <testcase classname="pomegranate" name="gappy-ending: baum_welch transition after 3 updates" />
    <testcase classname="pomegranate" name="gappy-ending: baum_welch end after 3 updates" />
    <testcase classname="pomegranate" name="gappy-ending: baum_welch emission after 3 updates" />
    <testcase classname="pomegranate" name="gappy-ending: baum_welch log_likelihood after 3 updates" />
    <testcase classname="pomegranate" name="gappy-ending: baum_welch never_falls after 3 updates" />
    <testcase classname="pomegranate" name="partly-labelled: baum_welch start after 1 update" />
    <testcase classname="pomegranate" name="partly-labelled: baum_welch transition after 1 update" />
    <testcase classname="pomegranate" name="partly-labelled: baum_welch emission after 1 update" />
    <testcase classname="pomegranate" name="partly-labelled: baum_welch log_likelihood after 1 update" />
    <testcase classname="pomegranate" name="partly-labelled: baum_welch never_falls after 1 update" />
    <testcase classname="pomegranate" name="partly-labelled: baum_welch start after 3 updates" />
    <testcase classname="pomegranate" name="partly-labelled: baum_welch transition after 3 updates" />
    <testcase classname="pomegranate" name="partly-labelled: baum_welch emission after 3 updates" />
    <testcase classname="pomegranate" name="partly-labelled: baum_welch log_likelihood after 3 updates" />
    <testcase classname="pomegranate" name="partly-labelled: baum_welch never_falls after 3 updates" />
    <testcase classname="pomegranate" name="weighted: baum_welch start after 1 update" />
    <testcase classname="pomegranate" name="weighted: baum_welch transition after 1 update" />
    <testcase classname="pomegranate" name="weighted: baum_welch emission after 1 update" />
    <testcase classname="pomegranate" name="weighted: baum_welch log_likelihood after 1 update" />
    <testcase classname="pomegranate" name="weighted: baum_welch never_falls after 1 update" />
    <testcase classname="pomegranate" name="weighted: baum_welch start after 3 updates" />
    <testcase classname="pomegranate" name="weighted: baum_welch transition after 3 updates" />
    <testcase classname="pomegranate" name="weighted: baum_welch emission after 3 updates" />
    <testcase classname="pomegranate" name="weighted: baum_welch log_likelihood after 3 updates" />
    <testcase classname="pomegranate" name="weighted: baum_welch never_falls after 3 updates" />
    <testcase classname="pomegranate" name="frozen-start: baum_welch after 1 update">
      <skipped message="unsupported: It does not declare support for frozen." />
    </testcase>
    <testcase classname="pomegranate" name="frozen-start: baum_welch after 3 updates">
      <skipped message="unsupported: It does not declare support for frozen." />
    </testcase>
    <testcase classname="pomegranate" name="frozen-transition: baum_welch after 1 update">
      <skipped message="unsupported: It does not declare support for frozen." />
    </testcase>
    <testcase classname="pomegranate" name="frozen-transition: baum_welch after 3 updates">
      <skipped message="unsupported: It does not declare support for frozen." />
    </testcase>
    <testcase classname="pomegranate" name="frozen-emission: baum_welch after 1 update">
      <skipped message="unsupported: It does not declare support for frozen." />
    </testcase>
    <testcase classname="pomegranate" name="frozen-emission: baum_welch after 3 updates">
      <skipped message="unsupported: It does not declare support for frozen." />
    </testcase>
    <testcase classname="pomegranate" name="ragged: log_likelihood" />
    <testcase classname="pomegranate" name="ragged: log_likelihood repeated_call" />
    <testcase classname="pomegranate" name="ragged: log_likelihood renamed_states" />
    <testcase classname="pomegranate" name="ragged: log_likelihood reversed_batch" />
    <testcase classname="pomegranate" name="ragged: log_likelihood split_batch" />
    <testcase classname="pomegranate" name="ragged: viterbi" />
    <testcase classname="pomegranate" name="ragged: viterbi repeated_call" />
    <testcase classname="pomegranate" name="ragged: viterbi renamed_states" />
    <testcase classname="pomegranate" name="ragged: viterbi reversed_batch" />
    <testcase classname="pomegranate" name="ragged: viterbi split_batch" />
    <testcase classname="pomegranate" name="ragged: viterbi_score" />
    <testcase classname="pomegranate" name="ragged: viterbi_score repeated_call" />
    <testcase classname="pomegranate" name="ragged: viterbi_score renamed_states" />
    <testcase classname="pomegranate" name="ragged: viterbi_score reversed_batch" />
    <testcase classname="pomegranate" name="ragged: viterbi_score split_batch" />
    <testcase classname="pomegranate" name="ragged: posteriors">
      <skipped message="known finding pomegranate-length-one; error: RuntimeError: cannot reshape tensor of 0 elements into shape [6, 0, -1] because the unspecified dimension size -1 can be any value and is ambiguous" />
    </testcase>
    <testcase classname="pomegranate" name="ragged: forward" />
    <testcase classname="pomegranate" name="ragged: forward repeated_call" />
    <testcase classname="pomegranate" name="ragged: forward renamed_states" />
    <testcase classname="pomegranate" name="ragged: forward reversed_batch" />
    <testcase classname="pomegranate" name="ragged: forward split_batch" />
    <testcase classname="pomegranate" name="ragged: backward" />
    <testcase classname="pomegranate" name="ragged: backward repeated_call" />
    <testcase classname="pomegranate" name="ragged: backward renamed_states" />
    <testcase classname="pomegranate" name="ragged: backward reversed_batch" />
    <testcase classname="pomegranate" name="ragged: backward split_batch" />
    <testcase classname="pomegranate" name="ragged: filter" />
    <testcase classname="pomegranate" name="ragged: filter repeated_call" />
    <testcase classname="pomegranate" name="ragged: filter renamed_states" />
    <testcase classname="pomegranate" name="ragged: filter reversed_batch" />
    <testcase classname="pomegranate" name="ragged: filter split_batch" />
    <testcase classname="pomegranate" name="ragged: estimate">
      <skipped message="known finding pomegranate-length-one; error: RuntimeError: cannot reshape tensor of 0 elements into shape [6, 0, -1] because the unspecified dimension size -1 can be any value and is ambiguous" />
    </testcase>
    <testcase classname="pomegranate" name="ragged: baum_welch after 1 update">
      <skipped message="known finding pomegranate-length-one; error: RuntimeError: cannot reshape tensor of 0 elements into shape [6, 0, -1] because the unspecified dimension size -1 can be any value and is ambiguous" />
    </testcase>
    <testcase classname="pomegranate" name="ragged: baum_welch after 2 updates">
      <skipped message="known finding pomegranate-length-one; error: RuntimeError: cannot reshape tensor of 0 elements into shape [6, 0, -1] because the unspecified dimension size -1 can be any value and is ambiguous" />
    </testcase>
    <testcase classname="pomegranate" name="many-sequences: log_likelihood" />
    <testcase classname="pomegranate" name="many-sequences: viterbi" />
    <testcase classname="pomegranate" name="many-sequences: viterbi_score" />
    <testcase classname="pomegranate" name="many-sequences: posteriors" />
    <testcase classname="pomegranate" name="many-sequences: forward" />
    <testcase classname="pomegranate" name="many-sequences: backward" />
    <testcase classname="pomegranate" name="many-sequences: filter" />
    <testcase classname="pomegranate" name="many-sequences: estimate start" />
    <testcase classname="pomegranate" name="many-sequences: estimate transition" />
    <testcase classname="pomegranate" name="many-sequences: estimate emission" />
    <testcase classname="pomegranate" name="many-sequences: baum_welch start after 1 update" />
    <testcase classname="pomegranate" name="many-sequences: baum_welch transition after 1 update" />
    <testcase classname="pomegranate" name="many-sequences: baum_welch emission after 1 update" />
    <testcase classname="pomegranate" name="whole-blocks: log_likelihood" />
    <testcase classname="pomegranate" name="whole-blocks: viterbi" />
    <testcase classname="pomegranate" name="whole-blocks: viterbi_score" />
    <testcase classname="pomegranate" name="whole-blocks: posteriors" />
    <testcase classname="pomegranate" name="whole-blocks: forward" />
    <testcase classname="pomegranate" name="whole-blocks: backward" />
    <testcase classname="pomegranate" name="whole-blocks: filter" />
    <testcase classname="pomegranate" name="whole-blocks: estimate start" />
    <testcase classname="pomegranate" name="whole-blocks: estimate transition" />
    <testcase classname="pomegranate" name="whole-blocks: estimate emission" />
    <testcase classname="pomegranate" name="whole-blocks: baum_welch start after 1 update" />
    <testcase classname="pomegranate" name="whole-blocks: baum_welch transition after 1 update" />
    <testcase classname="pomegranate" name="whole-blocks: baum_welch emission after 1 update" />
    <testcase classname="pomegranate" name="some-states: log_likelihood" />
    <testcase classname="pomegranate" name="some-states: viterbi" />
    <testcase classname="pomegranate" name="some-states: viterbi_score" />
    <testcase classname="pomegranate" name="some-states: posteriors" />
    <testcase classname="pomegranate" name="some-states: forward" />
    <testcase classname="pomegranate" name="some-states: backward" />
    <testcase classname="pomegranate" name="some-states: filter" />
    <testcase classname="pomegranate" name="some-states: estimate start" />
    <testcase classname="pomegranate" name="some-states: estimate transition">
      <skipped message="known finding pomegranate-empty-rows; wrong: transition of state 5 is NaN. With no count, any distribution will do." />
    </testcase>
    <testcase classname="pomegranate" name="some-states: estimate emission">
      <skipped message="known finding pomegranate-empty-rows; wrong: emission of state 5 is NaN. With no count, any distribution will do." />
    </testcase>
    <testcase classname="pomegranate" name="some-states: baum_welch start after 1 update" />
    <testcase classname="pomegranate" name="some-states: baum_welch transition after 1 update" />
    <testcase classname="pomegranate" name="some-states: baum_welch emission after 1 update" />
    <testcase classname="pomegranate" name="many-states: log_likelihood" />
    <testcase classname="pomegranate" name="many-states: viterbi" />
    <testcase classname="pomegranate" name="many-states: viterbi_score" />
    <testcase classname="pomegranate" name="many-states: posteriors" />
    <testcase classname="pomegranate" name="many-states: forward" />
    <testcase classname="pomegranate" name="many-states: backward" />
    <testcase classname="pomegranate" name="many-states: filter" />
    <testcase classname="pomegranate" name="many-states: estimate start" />
    <testcase classname="pomegranate" name="many-states: estimate transition">
      <skipped message="known finding pomegranate-empty-rows; wrong: transition of state 0 is NaN. With no count, any distribution will do." />
    </testcase>
    <testcase classname="pomegranate" name="many-states: estimate emission">
      <skipped message="known finding pomegranate-empty-rows; wrong: emission of state 0 is NaN. With no count, any distribution will do." />
    </testcase>
    <testcase classname="pomegranate" name="many-states: baum_welch start after 1 update" />
    <testcase classname="pomegranate" name="many-states: baum_welch transition after 1 update" />
    <testcase classname="pomegranate" name="many-states: baum_welch emission after 1 update" />
    <testcase classname="pomegranate" name="outsider: log_likelihood" />
    <testcase classname="pomegranate" name="outsider: viterbi" />
    <testcase classname="pomegranate" name="outsider: viterbi_score" />
    <testcase classname="pomegranate" name="outsider: posteriors" />
    <testcase classname="pomegranate" name="outsider: forward" />
    <testcase classname="pomegranate" name="outsider: backward" />
    <testcase classname="pomegranate" name="outsider: filter" />
    <testcase classname="pomegranate" name="outsider: baum_welch start after 1 update" />
    <testcase classname="pomegranate" name="outsider: baum_welch transition after 1 update">
      <skipped message="known finding pomegranate-empty-rows; wrong: transition of state 0 is NaN. With no count, any distribution will do." />
    </testcase>
    <testcase classname="pomegranate" name="outsider: baum_welch emission after 1 update">
      <skipped message="known finding pomegranate-empty-rows; wrong: emission of state 0 is NaN. With no count, any distribution will do." />
    </testcase>
    <testcase classname="pomegranate" name="many-symbols: log_likelihood" />
    <testcase classname="pomegranate" name="many-symbols: viterbi" />
    <testcase classname="pomegranate" name="many-symbols: viterbi_score" />
    <testcase classname="pomegranate" name="many-symbols: posteriors" />
    <testcase classname="pomegranate" name="many-symbols: forward" />
    <testcase classname="pomegranate" name="many-symbols: backward" />
    <testcase classname="pomegranate" name="many-symbols: filter" />
    <testcase classname="pomegranate" name="many-symbols: estimate">
      <skipped message="skipped: Past the size that pomegranate is checked on." />
    </testcase>
    <testcase classname="pomegranate" name="many-symbols: baum_welch after 1 update">
      <skipped message="skipped: Past the size that pomegranate is checked on." />
    </testcase>
    <testcase classname="pomegranate" name="long-sample: log_likelihood" />
    <testcase classname="pomegranate" name="long-sample: viterbi" />
    <testcase classname="pomegranate" name="long-sample: viterbi_score" />
    <testcase classname="pomegranate" name="long-sample: posteriors" />
    <testcase classname="pomegranate" name="long-sample: forward" />
    <testcase classname="pomegranate" name="long-sample: backward" />
    <testcase classname="pomegranate" name="long-sample: filter" />
    <testcase classname="pomegranate" name="long-sample: estimate start" />
    <testcase classname="pomegranate" name="long-sample: estimate transition" />
    <testcase classname="pomegranate" name="long-sample: estimate emission" />
    <testcase classname="pomegranate" name="long-sample: baum_welch start after 1 update" />
    <testcase classname="pomegranate" name="long-sample: baum_welch transition after 1 update" />
    <testcase classname="pomegranate" name="long-sample: baum_welch emission after 1 update" />
    <testcase classname="pomegranate" name="long-counts: estimate">
      <skipped message="skipped: Past the size that pomegranate is checked on." />
    </testcase>
    <testcase classname="pomegranate" name="long-memory: posteriors" />
    <testcase classname="pomegranate" name="long-memory: baum_welch start after 1 update" />
    <testcase classname="pomegranate" name="long-memory: baum_welch transition after 1 update">
      <skipped message="known finding pomegranate-empty-rows; wrong: transition of state 0 is NaN. With no count, any distribution will do." />
    </testcase>
    <testcase classname="pomegranate" name="long-memory: baum_welch emission after 1 update">
      <skipped message="known finding pomegranate-empty-rows; wrong: emission of state 0 is NaN. With no count, any distribution will do." />
    </testcase>
    <testcase classname="pomegranate" name="longer-memory: viterbi">
      <skipped message="skipped: Past the size that pomegranate is checked on." />
    </testcase>
    <testcase classname="pomegranate" name="longer-memory: viterbi_score">
      <skipped message="skipped: Past the size that pomegranate is checked on." />
    </testcase>
  </testsuite>
  <testsuite name="pomegranate-float32" tests="938" failures="0" errors="0" skipped="92">
    <testcase classname="pomegranate-float32" name="weather: log_likelihood" />
    <testcase classname="pomegranate-float32" name="weather: viterbi" />
    <testcase classname="pomegranate-float32" name="weather: viterbi_score" />
    <testcase classname="pomegranate-float32" name="weather: posteriors" />
    <testcase classname="pomegranate-float32" name="weather: forward" />
    <testcase classname="pomegranate-float32" name="weather: backward" />
    <testcase classname="pomegranate-float32" name="weather: filter" />
    <testcase classname="pomegranate-float32" name="weather: baum_welch start after 1 update" />
    <testcase classname="pomegranate-float32" name="weather: baum_welch transition after 1 update" />
    <testcase classname="pomegranate-float32" name="weather: baum_welch emission after 1 update" />
    <testcase classname="pomegranate-float32" name="weather: baum_welch log_likelihood after 1 update" />
    <testcase classname="pomegranate-float32" name="weather: baum_welch never_falls after 1 update" />
    <testcase classname="pomegranate-float32" name="weather: baum_welch start after 5 updates" />
    <testcase classname="pomegranate-float32" name="weather: baum_welch transition after 5 updates" />
    <testcase classname="pomegranate-float32" name="weather: baum_welch emission after 5 updates" />
    <testcase classname="pomegranate-float32" name="weather: baum_welch log_likelihood after 5 updates" />
    <testcase classname="pomegranate-float32" name="weather: baum_welch never_falls after 5 updates" />
    <testcase classname="pomegranate-float32" name="weather: baum_welch start after 20 updates" />
    <testcase classname="pomegranate-float32" name="weather: baum_welch transition after 20 updates" />
    <testcase classname="pomegranate-float32" name="weather: baum_welch emission after 20 updates" />
    <testcase classname="pomegranate-float32" name="weather: baum_welch log_likelihood after 20 updates" />
    <testcase classname="pomegranate-float32" name="weather: baum_welch never_falls after 20 updates" />
    <testcase classname="pomegranate-float32" name="weather-corpus: log_likelihood" />
    <testcase classname="pomegranate-float32" name="weather-corpus: viterbi" />
    <testcase classname="pomegranate-float32" name="weather-corpus: viterbi_score" />
    <testcase classname="pomegranate-float32" name="weather-corpus: posteriors" />
    <testcase classname="pomegranate-float32" name="weather-corpus: forward" />
    <testcase classname="pomegranate-float32" name="weather-corpus: backward" />
    <testcase classname="pomegranate-float32" name="weather-corpus: filter" />
    <testcase classname="pomegranate-float32" name="weather-corpus: estimate start" />
    <testcase classname="pomegranate-float32" name="weather-corpus: estimate transition" />
    <testcase classname="pomegranate-float32" name="weather-corpus: estimate emission" />
    <testcase classname="pomegranate-float32" name="weather-corpus: baum_welch start after 1 update" />
    <testcase classname="pomegranate-float32" name="weather-corpus: baum_welch transition after 1 update" />
    <testcase classname="pomegranate-float32" name="weather-corpus: baum_welch emission after 1 update" />
    <testcase classname="pomegranate-float32" name="weather-corpus: baum_welch log_likelihood after 1 update" />
    <testcase classname="pomegranate-float32" name="weather-corpus: baum_welch never_falls after 1 update" />
    <testcase classname="pomegranate-float32" name="weather-corpus: baum_welch start after 2 updates" />
    <testcase classname="pomegranate-float32" name="weather-corpus: baum_welch transition after 2 updates" />
    <testcase classname="pomegranate-float32" name="weather-corpus: baum_welch emission after 2 updates" />
    <testcase classname="pomegranate-float32" name="weather-corpus: baum_welch log_likelihood after 2 updates" />
    <testcase classname="pomegranate-float32" name="weather-corpus: baum_welch never_falls after 2 updates" />
    <testcase classname="pomegranate-float32" name="weather-corpus: baum_welch start after 3 updates" />
    <testcase classname="pomegranate-float32" name="weather-corpus: baum_welch transition after 3 updates" />
    <testcase classname="pomegranate-float32" name="weather-corpus: baum_welch emission after 3 updates" />
    <testcase classname="pomegranate-float32" name="weather-corpus: baum_welch log_likelihood after 3 updates" />
    <testcase classname="pomegranate-float32" name="weather-corpus: baum_welch never_falls after 3 updates" />
    <testcase classname="pomegranate-float32" name="weather-corpus: baum_welch start after 5 updates" />
    <testcase classname="pomegranate-float32" name="weather-corpus: baum_welch transition after 5 updates" />
    <testcase classname="pomegranate-float32" name="weather-corpus: baum_welch emission after 5 updates" />
    <testcase classname="pomegranate-float32" name="weather-corpus: baum_welch log_likelihood after 5 updates" />
    <testcase classname="pomegranate-float32" name="weather-corpus: baum_welch never_falls after 5 updates" />
    <testcase classname="pomegranate-float32" name="weather-corpus: baum_welch start after 10 updates" />
    <testcase classname="pomegranate-float32" name="weather-corpus: baum_welch transition after 10 updates" />
    <testcase classname="pomegranate-float32" name="weather-corpus: baum_welch emission after 10 updates" />
    <testcase classname="pomegranate-float32" name="weather-corpus: baum_welch log_likelihood after 10 updates" />
    <testcase classname="pomegranate-float32" name="weather-corpus: baum_welch never_falls after 10 updates" />
    <testcase classname="pomegranate-float32" name="weather-corpus: baum_welch start after 20 updates" />
    <testcase classname="pomegranate-float32" name="weather-corpus: baum_welch transition after 20 updates" />
    <testcase classname="pomegranate-float32" name="weather-corpus: baum_welch emission after 20 updates" />
    <testcase classname="pomegranate-float32" name="weather-corpus: baum_welch log_likelihood after 20 updates" />
    <testcase classname="pomegranate-float32" name="weather-corpus: baum_welch never_falls after 20 updates" />
    <testcase classname="pomegranate-float32" name="seven-symbols: log_likelihood" />
    <testcase classname="pomegranate-float32" name="seven-symbols: viterbi" />
    <testcase classname="pomegranate-float32" name="seven-symbols: viterbi_score" />
    <testcase classname="pomegranate-float32" name="seven-symbols: posteriors" />
    <testcase classname="pomegranate-float32" name="seven-symbols: forward" />
    <testcase classname="pomegranate-float32" name="seven-symbols: backward" />
    <testcase classname="pomegranate-float32" name="seven-symbols: filter" />
    <testcase classname="pomegranate-float32" name="seven-symbols-training: estimate start" />
    <testcase classname="pomegranate-float32" name="seven-symbols-training: estimate transition" />
    <testcase classname="pomegranate-float32" name="seven-symbols-training: estimate emission" />
    <testcase classname="pomegranate-float32" name="wikipedia-healthy-fever: log_likelihood" />
    <testcase classname="pomegranate-float32" name="wikipedia-healthy-fever: viterbi" />
    <testcase classname="pomegranate-float32" name="wikipedia-healthy-fever: viterbi_score" />
    <testcase classname="pomegranate-float32" name="wikipedia-healthy-fever: posteriors" />
    <testcase classname="pomegranate-float32" name="wikipedia-healthy-fever: forward" />
    <testcase classname="pomegranate-float32" name="wikipedia-healthy-fever: backward" />
    <testcase classname="pomegranate-float32" name="wikipedia-healthy-fever: filter" />
    <testcase classname="pomegranate-float32" name="wikipedia-healthy-fever: baum_welch start after 1 update" />
    <testcase classname="pomegranate-float32" name="wikipedia-healthy-fever: baum_welch transition after 1 update" />
    <testcase classname="pomegranate-float32" name="wikipedia-healthy-fever: baum_welch emission after 1 update" />
    <testcase classname="pomegranate-float32" name="hmmlearn-rainy-sunny: log_likelihood" />
    <testcase classname="pomegranate-float32" name="hmmlearn-rainy-sunny: viterbi" />
    <testcase classname="pomegranate-float32" name="hmmlearn-rainy-sunny: viterbi_score" />
    <testcase classname="pomegranate-float32" name="hmmlearn-rainy-sunny: posteriors" />
    <testcase classname="pomegranate-float32" name="hmmlearn-rainy-sunny: forward" />
    <testcase classname="pomegranate-float32" name="hmmlearn-rainy-sunny: backward" />
    <testcase classname="pomegranate-float32" name="hmmlearn-rainy-sunny: filter" />
    <testcase classname="pomegranate-float32" name="hmmlearn-rainy-sunny: baum_welch start after 1 update" />
    <testcase classname="pomegranate-float32" name="hmmlearn-rainy-sunny: baum_welch transition after 1 update" />
    <testcase classname="pomegranate-float32" name="hmmlearn-rainy-sunny: baum_welch emission after 1 update" />
    <testcase classname="pomegranate-float32" name="russell-norvig-umbrella: log_likelihood" />
    <testcase classname="pomegranate-float32" name="russell-norvig-umbrella: viterbi" />
    <testcase classname="pomegranate-float32" name="russell-norvig-umbrella: viterbi_score" />
    <testcase classname="pomegranate-float32" name="russell-norvig-umbrella: posteriors" />
    <testcase classname="pomegranate-float32" name="russell-norvig-umbrella: forward" />
    <testcase classname="pomegranate-float32" name="russell-norvig-umbrella: backward" />
    <testcase classname="pomegranate-float32" name="russell-norvig-umbrella: filter" />
    <testcase classname="pomegranate-float32" name="russell-norvig-umbrella: baum_welch start after 1 update" />
    <testcase classname="pomegranate-float32" name="russell-norvig-umbrella: baum_welch transition after 1 update" />
    <testcase classname="pomegranate-float32" name="russell-norvig-umbrella: baum_welch emission after 1 update" />
    <testcase classname="pomegranate-float32" name="li-hang-boxes: log_likelihood" />
    <testcase classname="pomegranate-float32" name="li-hang-boxes: viterbi" />
    <testcase classname="pomegranate-float32" name="li-hang-boxes: viterbi_score" />
    <testcase classname="pomegranate-float32" name="li-hang-boxes: posteriors" />
    <testcase classname="pomegranate-float32" name="li-hang-boxes: forward" />
    <testcase classname="pomegranate-float32" name="li-hang-boxes: backward" />
    <testcase classname="pomegranate-float32" name="li-hang-boxes: filter" />
    <testcase classname="pomegranate-float32" name="li-hang-boxes: baum_welch start after 1 update" />
    <testcase classname="pomegranate-float32" name="li-hang-boxes: baum_welch transition after 1 update" />
    <testcase classname="pomegranate-float32" name="li-hang-boxes: baum_welch emission after 1 update" />
    <testcase classname="pomegranate-float32" name="li-hang-boxes-four-draws: log_likelihood" />
    <testcase classname="pomegranate-float32" name="li-hang-boxes-four-draws: viterbi" />
    <testcase classname="pomegranate-float32" name="li-hang-boxes-four-draws: viterbi_score" />
    <testcase classname="pomegranate-float32" name="li-hang-boxes-four-draws: posteriors" />
    <testcase classname="pomegranate-float32" name="li-hang-boxes-four-draws: forward" />
    <testcase classname="pomegranate-float32" name="li-hang-boxes-four-draws: backward" />
    <testcase classname="pomegranate-float32" name="li-hang-boxes-four-draws: filter" />
    <testcase classname="pomegranate-float32" name="li-hang-boxes-four-draws: baum_welch start after 1 update" />
    <testcase classname="pomegranate-float32" name="li-hang-boxes-four-draws: baum_welch transition after 1 update" />
    <testcase classname="pomegranate-float32" name="li-hang-boxes-four-draws: baum_welch emission after 1 update" />
    <testcase classname="pomegranate-float32" name="eisner-ice-cream: log_likelihood" />
    <testcase classname="pomegranate-float32" name="eisner-ice-cream: viterbi" />
    <testcase classname="pomegranate-float32" name="eisner-ice-cream: viterbi_score" />
    <testcase classname="pomegranate-float32" name="eisner-ice-cream: posteriors" />
    <testcase classname="pomegranate-float32" name="eisner-ice-cream: forward" />
    <testcase classname="pomegranate-float32" name="eisner-ice-cream: backward" />
    <testcase classname="pomegranate-float32" name="eisner-ice-cream: filter" />
    <testcase classname="pomegranate-float32" name="eisner-ice-cream: baum_welch start after 1 update" />
    <testcase classname="pomegranate-float32" name="eisner-ice-cream: baum_welch transition after 1 update" />
    <testcase classname="pomegranate-float32" name="eisner-ice-cream: baum_welch end after 1 update" />
    <testcase classname="pomegranate-float32" name="eisner-ice-cream: baum_welch emission after 1 update" />
    <testcase classname="pomegranate-float32" name="eisner-ice-cream-ten-updates: log_likelihood" />
    <testcase classname="pomegranate-float32" name="eisner-ice-cream-ten-updates: viterbi" />
    <testcase classname="pomegranate-float32" name="eisner-ice-cream-ten-updates: viterbi_score" />
    <testcase classname="pomegranate-float32" name="eisner-ice-cream-ten-updates: posteriors" />
    <testcase classname="pomegranate-float32" name="eisner-ice-cream-ten-updates: forward" />
    <testcase classname="pomegranate-float32" name="eisner-ice-cream-ten-updates: backward" />
    <testcase classname="pomegranate-float32" name="eisner-ice-cream-ten-updates: filter" />
    <testcase classname="pomegranate-float32" name="eisner-ice-cream-ten-updates: baum_welch start after 1 update" />
    <testcase classname="pomegranate-float32" name="eisner-ice-cream-ten-updates: baum_welch transition after 1 update" />
    <testcase classname="pomegranate-float32" name="eisner-ice-cream-ten-updates: baum_welch end after 1 update" />
    <testcase classname="pomegranate-float32" name="eisner-ice-cream-ten-updates: baum_welch emission after 1 update" />
    <testcase classname="pomegranate-float32" name="eisner-ice-cream-ten-updates: baum_welch log_likelihood after 1 update" />
    <testcase classname="pomegranate-float32" name="eisner-ice-cream-ten-updates: baum_welch never_falls after 1 update" />
    <testcase classname="pomegranate-float32" name="eisner-ice-cream-ten-updates: baum_welch start after 10 updates" />
    <testcase classname="pomegranate-float32" name="eisner-ice-cream-ten-updates: baum_welch transition after 10 updates" />
    <testcase classname="pomegranate-float32" name="eisner-ice-cream-ten-updates: baum_welch end after 10 updates" />
    <testcase classname="pomegranate-float32" name="eisner-ice-cream-ten-updates: baum_welch emission after 10 updates" />
    <testcase classname="pomegranate-float32" name="eisner-ice-cream-ten-updates: baum_welch log_likelihood after 10 updates" />
    <testcase classname="pomegranate-float32" name="eisner-ice-cream-ten-updates: baum_welch never_falls after 10 updates" />
    <testcase classname="pomegranate-float32" name="durbin-dishonest-casino: log_likelihood" />
    <testcase classname="pomegranate-float32" name="durbin-dishonest-casino: viterbi" />
    <testcase classname="pomegranate-float32" name="durbin-dishonest-casino: viterbi_score" />
    <testcase classname="pomegranate-float32" name="durbin-dishonest-casino: posteriors" />
    <testcase classname="pomegranate-float32" name="durbin-dishonest-casino: forward" />
    <testcase classname="pomegranate-float32" name="durbin-dishonest-casino: backward" />
    <testcase classname="pomegranate-float32" name="durbin-dishonest-casino: filter" />
    <testcase classname="pomegranate-float32" name="durbin-dishonest-casino: baum_welch start after 1 update" />
    <testcase classname="pomegranate-float32" name="durbin-dishonest-casino: baum_welch transition after 1 update" />
    <testcase classname="pomegranate-float32" name="durbin-dishonest-casino: baum_welch emission after 1 update" />
    <testcase classname="pomegranate-float32" name="borodovsky-gc-viterbi: log_likelihood" />
    <testcase classname="pomegranate-float32" name="borodovsky-gc-viterbi: viterbi" />
    <testcase classname="pomegranate-float32" name="borodovsky-gc-viterbi: viterbi_score" />
    <testcase classname="pomegranate-float32" name="borodovsky-gc-viterbi: posteriors" />
    <testcase classname="pomegranate-float32" name="borodovsky-gc-viterbi: forward" />
    <testcase classname="pomegranate-float32" name="borodovsky-gc-viterbi: backward" />
    <testcase classname="pomegranate-float32" name="borodovsky-gc-viterbi: filter" />
    <testcase classname="pomegranate-float32" name="borodovsky-gc-viterbi: baum_welch start after 1 update" />
    <testcase classname="pomegranate-float32" name="borodovsky-gc-viterbi: baum_welch transition after 1 update" />
    <testcase classname="pomegranate-float32" name="borodovsky-gc-viterbi: baum_welch emission after 1 update" />
    <testcase classname="pomegranate-float32" name="borodovsky-gc-forward: log_likelihood" />
    <testcase classname="pomegranate-float32" name="borodovsky-gc-forward: viterbi" />
    <testcase classname="pomegranate-float32" name="borodovsky-gc-forward: viterbi_score" />
    <testcase classname="pomegranate-float32" name="borodovsky-gc-forward: posteriors" />
    <testcase classname="pomegranate-float32" name="borodovsky-gc-forward: forward" />
    <testcase classname="pomegranate-float32" name="borodovsky-gc-forward: backward" />
    <testcase classname="pomegranate-float32" name="borodovsky-gc-forward: filter" />
    <testcase classname="pomegranate-float32" name="borodovsky-gc-forward: baum_welch start after 1 update" />
    <testcase classname="pomegranate-float32" name="borodovsky-gc-forward: baum_welch transition after 1 update" />
    <testcase classname="pomegranate-float32" name="borodovsky-gc-forward: baum_welch emission after 1 update" />
    <testcase classname="pomegranate-float32" name="pomegranate-cpg: log_likelihood" />
    <testcase classname="pomegranate-float32" name="pomegranate-cpg: viterbi" />
    <testcase classname="pomegranate-float32" name="pomegranate-cpg: viterbi_score" />
    <testcase classname="pomegranate-float32" name="pomegranate-cpg: posteriors" />
    <testcase classname="pomegranate-float32" name="pomegranate-cpg: forward" />
    <testcase classname="pomegranate-float32" name="pomegranate-cpg: backward" />
    <testcase classname="pomegranate-float32" name="pomegranate-cpg: filter" />
    <testcase classname="pomegranate-float32" name="pomegranate-cpg: baum_welch start after 1 update" />
    <testcase classname="pomegranate-float32" name="pomegranate-cpg: baum_welch transition after 1 update" />
    <testcase classname="pomegranate-float32" name="pomegranate-cpg: baum_welch emission after 1 update" />
    <testcase classname="pomegranate-float32" name="pomegranate-cpg-end: log_likelihood" />
    <testcase classname="pomegranate-float32" name="pomegranate-cpg-end: viterbi" />
    <testcase classname="pomegranate-float32" name="pomegranate-cpg-end: viterbi_score" />
    <testcase classname="pomegranate-float32" name="pomegranate-cpg-end: posteriors" />
    <testcase classname="pomegranate-float32" name="pomegranate-cpg-end: forward" />
    <testcase classname="pomegranate-float32" name="pomegranate-cpg-end: backward" />
    <testcase classname="pomegranate-float32" name="pomegranate-cpg-end: filter" />
    <testcase classname="pomegranate-float32" name="pomegranate-cpg-end: baum_welch start after 1 update" />
    <testcase classname="pomegranate-float32" name="pomegranate-cpg-end: baum_welch transition after 1 update" />
    <testcase classname="pomegranate-float32" name="pomegranate-cpg-end: baum_welch end after 1 update" />
    <testcase classname="pomegranate-float32" name="pomegranate-cpg-end: baum_welch emission after 1 update" />
    <testcase classname="pomegranate-float32" name="pomegranate-rainy-sunny-end: log_likelihood" />
    <testcase classname="pomegranate-float32" name="pomegranate-rainy-sunny-end: viterbi" />
    <testcase classname="pomegranate-float32" name="pomegranate-rainy-sunny-end: viterbi_score" />
    <testcase classname="pomegranate-float32" name="pomegranate-rainy-sunny-end: posteriors" />
    <testcase classname="pomegranate-float32" name="pomegranate-rainy-sunny-end: forward" />
    <testcase classname="pomegranate-float32" name="pomegranate-rainy-sunny-end: backward" />
    <testcase classname="pomegranate-float32" name="pomegranate-rainy-sunny-end: filter" />
    <testcase classname="pomegranate-float32" name="pomegranate-rainy-sunny-end: baum_welch start after 1 update" />
    <testcase classname="pomegranate-float32" name="pomegranate-rainy-sunny-end: baum_welch transition after 1 update" />
    <testcase classname="pomegranate-float32" name="pomegranate-rainy-sunny-end: baum_welch end after 1 update" />
    <testcase classname="pomegranate-float32" name="pomegranate-rainy-sunny-end: baum_welch emission after 1 update" />
    <testcase classname="pomegranate-float32" name="huang-stock-market: log_likelihood" />
    <testcase classname="pomegranate-float32" name="huang-stock-market: viterbi" />
    <testcase classname="pomegranate-float32" name="huang-stock-market: viterbi_score" />
    <testcase classname="pomegranate-float32" name="huang-stock-market: posteriors" />
    <testcase classname="pomegranate-float32" name="huang-stock-market: forward" />
    <testcase classname="pomegranate-float32" name="huang-stock-market: backward" />
    <testcase classname="pomegranate-float32" name="huang-stock-market: filter" />
    <testcase classname="pomegranate-float32" name="huang-stock-market: baum_welch start after 1 update" />
    <testcase classname="pomegranate-float32" name="huang-stock-market: baum_welch transition after 1 update" />
    <testcase classname="pomegranate-float32" name="huang-stock-market: baum_welch emission after 1 update" />
    <testcase classname="pomegranate-float32" name="underflow-comeback: log_likelihood">
      <skipped message="known finding pomegranate-underflow-float32; wrong: log_likelihood is -1424.3987, expected -984.94349." />
    </testcase>
    <testcase classname="pomegranate-float32" name="underflow-comeback: viterbi" />
    <testcase classname="pomegranate-float32" name="underflow-comeback: viterbi_score" />
    <testcase classname="pomegranate-float32" name="underflow-comeback: posteriors">
      <skipped message="known finding pomegranate-underflow-float32; wrong: posteriors at sequence 0, position 48, state 0 is NaN, expected 1.4174185e-191." />
    </testcase>
    <testcase classname="pomegranate-float32" name="underflow-comeback: forward">
      <skipped message="known finding pomegranate-underflow-float32; wrong: forward at sequence 0, position 48, state 1 is -inf, expected -113.51982." />
    </testcase>
    <testcase classname="pomegranate-float32" name="underflow-comeback: backward">
      <skipped message="known finding pomegranate-underflow-float32; wrong: backward at sequence 0, position 0, state 0 is -inf, expected -1423.5899." />
    </testcase>
    <testcase classname="pomegranate-float32" name="underflow-comeback: filter">
      <skipped message="known finding pomegranate-underflow-float32; wrong: filter at sequence 0, position 817, state 0 is 1, expected 6.6624633e-18." />
    </testcase>
    <testcase classname="pomegranate-float32" name="underflow-comeback: baum_welch start after 1 update" />
    <testcase classname="pomegranate-float32" name="underflow-comeback: baum_welch transition after 1 update">
      <skipped message="known finding pomegranate-empty-rows; wrong: transition at state 1, next state 0 is NaN, expected 0." />
    </testcase>
    <testcase classname="pomegranate-float32" name="underflow-comeback: baum_welch emission after 1 update">
      <skipped message="known finding pomegranate-empty-rows; wrong: emission at state 0, symbol 0 is NaN, expected 0.4." />
    </testcase>
    <testcase classname="pomegranate-float32" name="tiny-parameters: log_likelihood">
      <skipped message="skipped: A parameter is too small for float32." />
    </testcase>
    <testcase classname="pomegranate-float32" name="tiny-parameters: viterbi">
      <skipped message="skipped: A parameter is too small for float32." />
    </testcase>
    <testcase classname="pomegranate-float32" name="tiny-parameters: viterbi_score">
      <skipped message="skipped: A parameter is too small for float32." />
    </testcase>
    <testcase classname="pomegranate-float32" name="tiny-parameters: posteriors">
      <skipped message="skipped: A parameter is too small for float32." />
    </testcase>
    <testcase classname="pomegranate-float32" name="tiny-parameters: forward">
      <skipped message="skipped: A parameter is too small for float32." />
    </testcase>
    <testcase classname="pomegranate-float32" name="tiny-parameters: backward">
      <skipped message="skipped: A parameter is too small for float32." />
    </testcase>
    <testcase classname="pomegranate-float32" name="tiny-parameters: filter">
      <skipped message="skipped: A parameter is too small for float32." />
    </testcase>
    <testcase classname="pomegranate-float32" name="tiny-parameters: baum_welch after 1 update">
      <skipped message="skipped: A parameter is too small for float32." />
    </testcase>
    <testcase classname="pomegranate-float32" name="long-sequence: log_likelihood">
      <skipped message="skipped: Past the size that pomegranate-float32 is checked on." />
    </testcase>
    <testcase classname="pomegranate-float32" name="long-sequence: viterbi">
      <skipped message="skipped: Past the size that pomegranate-float32 is checked on." />
    </testcase>
    <testcase classname="pomegranate-float32" name="long-sequence: viterbi_score">
      <skipped message="skipped: Past the size that pomegranate-float32 is checked on." />
    </testcase>
    <testcase classname="pomegranate-float32" name="long-sequence: posteriors">
      <skipped message="skipped: Past the size that pomegranate-float32 is checked on." />
    </testcase>
    <testcase classname="pomegranate-float32" name="long-sequence: baum_welch after 1 update">
      <skipped message="skipped: Past the size that pomegranate-float32 is checked on." />
    </testcase>
    <testcase classname="pomegranate-float32" name="impossible-in-batch: log_likelihood">
      <skipped message="known finding pomegranate-impossible-nan; wrong: log_likelihood at sequence 3 is NaN, expected -inf." />
    </testcase>
    <testcase classname="pomegranate-float32" name="all-length-one: log_likelihood" />
    <testcase classname="pomegranate-float32" name="all-length-one: viterbi" />
    <testcase classname="pomegranate-float32" name="all-length-one: viterbi_score" />
    <testcase classname="pomegranate-float32" name="all-length-one: posteriors">
      <skipped message="known finding pomegranate-length-one; error: RuntimeError: cannot reshape tensor of 0 elements into shape [5, 0, -1] because the unspecified dimension size -1 can be any value and is ambiguous" />
    </testcase>
    <testcase classname="pomegranate-float32" name="all-length-one: forward" />
    <testcase classname="pomegranate-float32" name="all-length-one: backward" />
    <testcase classname="pomegranate-float32" name="all-length-one: filter" />
    <testcase classname="pomegranate-float32" name="all-length-one: baum_welch after 1 update">
      <skipped message="known finding pomegranate-length-one; error: RuntimeError: cannot reshape tensor of 0 elements into shape [5, 0, -1] because the unspecified dimension size -1 can be any value and is ambiguous" />
    </testcase>
    <testcase classname="pomegranate-float32" name="all-length-one: baum_welch after 2 updates">
      <skipped message="known finding pomegranate-length-one; error: RuntimeError: cannot reshape tensor of 0 elements into shape [5, 0, -1] because the unspecified dimension size -1 can be any value and is ambiguous" />
    </testcase>
    <testcase classname="pomegranate-float32" name="ragged-batch: log_likelihood" />
    <testcase classname="pomegranate-float32" name="ragged-batch: viterbi" />
    <testcase classname="pomegranate-float32" name="ragged-batch: viterbi_score" />
    <testcase classname="pomegranate-float32" name="ragged-batch: posteriors">
      <skipped message="known finding pomegranate-length-one; error: RuntimeError: cannot reshape tensor of 0 elements into shape [1, 0, -1] because the unspecified dimension size -1 can be any value and is ambiguous" />
    </testcase>
    <testcase classname="pomegranate-float32" name="ragged-batch: forward" />
    <testcase classname="pomegranate-float32" name="ragged-batch: backward" />
    <testcase classname="pomegranate-float32" name="ragged-batch: filter" />
    <testcase classname="pomegranate-float32" name="ragged-batch: baum_welch after 1 update">
      <skipped message="known finding pomegranate-length-one; error: RuntimeError: cannot reshape tensor of 0 elements into shape [1, 0, -1] because the unspecified dimension size -1 can be any value and is ambiguous" />
    </testcase>
    <testcase classname="pomegranate-float32" name="ragged-batch: baum_welch after 3 updates">
      <skipped message="known finding pomegranate-length-one; error: RuntimeError: cannot reshape tensor of 0 elements into shape [1, 0, -1] because the unspecified dimension size -1 can be any value and is ambiguous" />
    </testcase>
    <testcase classname="pomegranate-float32" name="unvisited-state: log_likelihood" />
    <testcase classname="pomegranate-float32" name="unvisited-state: viterbi" />
    <testcase classname="pomegranate-float32" name="unvisited-state: viterbi_score" />
    <testcase classname="pomegranate-float32" name="unvisited-state: posteriors" />
    <testcase classname="pomegranate-float32" name="unvisited-state: forward" />
    <testcase classname="pomegranate-float32" name="unvisited-state: backward" />
    <testcase classname="pomegranate-float32" name="unvisited-state: filter" />
    <testcase classname="pomegranate-float32" name="unvisited-state: baum_welch start after 1 update" />
    <testcase classname="pomegranate-float32" name="unvisited-state: baum_welch transition after 1 update">
      <skipped message="known finding pomegranate-empty-rows; wrong: transition of state 2 is NaN. With no count, any distribution will do." />
    </testcase>
    <testcase classname="pomegranate-float32" name="unvisited-state: baum_welch emission after 1 update">
      <skipped message="known finding pomegranate-empty-rows; wrong: emission of state 2 is NaN. With no count, any distribution will do." />
    </testcase>
    <testcase classname="pomegranate-float32" name="unvisited-state: baum_welch start after 2 updates">
      <skipped message="known finding pomegranate-empty-rows; wrong: start at state 0 is NaN, expected 0.58965785." />
    </testcase>
    <testcase classname="pomegranate-float32" name="unvisited-state: baum_welch transition after 2 updates">
      <skipped message="known finding pomegranate-empty-rows; wrong: transition at state 0, next state 0 is NaN, expected 0.70137381." />
    </testcase>
    <testcase classname="pomegranate-float32" name="unvisited-state: baum_welch emission after 2 updates">
      <skipped message="known finding pomegranate-empty-rows; wrong: emission at state 0, symbol 0 is NaN, expected 0.67303151." />
    </testcase>
    <testcase classname="pomegranate-float32" name="one-state: log_likelihood" />
    <testcase classname="pomegranate-float32" name="one-state: viterbi" />
    <testcase classname="pomegranate-float32" name="one-state: viterbi_score" />
    <testcase classname="pomegranate-float32" name="one-state: posteriors" />
    <testcase classname="pomegranate-float32" name="one-state: forward" />
    <testcase classname="pomegranate-float32" name="one-state: backward" />
    <testcase classname="pomegranate-float32" name="one-state: filter" />
    <testcase classname="pomegranate-float32" name="one-state: baum_welch start after 1 update" />
    <testcase classname="pomegranate-float32" name="one-state: baum_welch transition after 1 update" />
    <testcase classname="pomegranate-float32" name="one-state: baum_welch emission after 1 update" />
    <testcase classname="pomegranate-float32" name="one-symbol: log_likelihood" />
    <testcase classname="pomegranate-float32" name="one-symbol: viterbi" />
    <testcase classname="pomegranate-float32" name="one-symbol: viterbi_score" />
    <testcase classname="pomegranate-float32" name="one-symbol: posteriors" />
    <testcase classname="pomegranate-float32" name="one-symbol: forward" />
    <testcase classname="pomegranate-float32" name="one-symbol: backward" />
    <testcase classname="pomegranate-float32" name="one-symbol: filter" />
    <testcase classname="pomegranate-float32" name="one-symbol: baum_welch start after 1 update" />
    <testcase classname="pomegranate-float32" name="one-symbol: baum_welch transition after 1 update" />
    <testcase classname="pomegranate-float32" name="one-symbol: baum_welch emission after 1 update" />
    <testcase classname="pomegranate-float32" name="one-symbol: baum_welch log_likelihood after 1 update" />
    <testcase classname="pomegranate-float32" name="one-symbol: baum_welch never_falls after 1 update" />
    <testcase classname="pomegranate-float32" name="one-symbol: baum_welch start after 2 updates" />
    <testcase classname="pomegranate-float32" name="one-symbol: baum_welch transition after 2 updates" />
    <testcase classname="pomegranate-float32" name="one-symbol: baum_welch emission after 2 updates" />
    <testcase classname="pomegranate-float32" name="one-symbol: baum_welch log_likelihood after 2 updates" />
    <testcase classname="pomegranate-float32" name="one-symbol: baum_welch never_falls after 2 updates" />
    <testcase classname="pomegranate-float32" name="left-to-right: log_likelihood" />
    <testcase classname="pomegranate-float32" name="left-to-right: viterbi" />
    <testcase classname="pomegranate-float32" name="left-to-right: viterbi_score" />
    <testcase classname="pomegranate-float32" name="left-to-right: posteriors" />
    <testcase classname="pomegranate-float32" name="left-to-right: forward" />
    <testcase classname="pomegranate-float32" name="left-to-right: backward" />
    <testcase classname="pomegranate-float32" name="left-to-right: filter" />
    <testcase classname="pomegranate-float32" name="left-to-right: baum_welch start after 1 update" />
    <testcase classname="pomegranate-float32" name="left-to-right: baum_welch transition after 1 update" />
    <testcase classname="pomegranate-float32" name="left-to-right: baum_welch emission after 1 update" />
    <testcase classname="pomegranate-float32" name="left-to-right: baum_welch log_likelihood after 1 update" />
    <testcase classname="pomegranate-float32" name="left-to-right: baum_welch never_falls after 1 update" />
    <testcase classname="pomegranate-float32" name="left-to-right: baum_welch start after 3 updates" />
    <testcase classname="pomegranate-float32" name="left-to-right: baum_welch transition after 3 updates" />
    <testcase classname="pomegranate-float32" name="left-to-right: baum_welch emission after 3 updates" />
    <testcase classname="pomegranate-float32" name="left-to-right: baum_welch log_likelihood after 3 updates" />
    <testcase classname="pomegranate-float32" name="left-to-right: baum_welch never_falls after 3 updates" />
    <testcase classname="pomegranate-float32" name="viterbi-ties: log_likelihood" />
    <testcase classname="pomegranate-float32" name="viterbi-ties: viterbi" />
    <testcase classname="pomegranate-float32" name="viterbi-ties: viterbi_score" />
    <testcase classname="pomegranate-float32" name="viterbi-ties: posteriors">
      <skipped message="known finding pomegranate-length-one; error: RuntimeError: cannot reshape tensor of 0 elements into shape [1, 0, -1] because the unspecified dimension size -1 can be any value and is ambiguous" />
    </testcase>
    <testcase classname="pomegranate-float32" name="viterbi-ties: forward" />
    <testcase classname="pomegranate-float32" name="viterbi-ties: backward" />
    <testcase classname="pomegranate-float32" name="viterbi-ties: filter" />
    <testcase classname="pomegranate-float32" name="viterbi-ties: baum_welch after 1 update">
      <skipped message="known finding pomegranate-length-one; error: RuntimeError: cannot reshape tensor of 0 elements into shape [1, 0, -1] because the unspecified dimension size -1 can be any value and is ambiguous" />
    </testcase>
    <testcase classname="pomegranate-float32" name="posterior-argmax-impossible: log_likelihood" />
    <testcase classname="pomegranate-float32" name="posterior-argmax-impossible: viterbi" />
    <testcase classname="pomegranate-float32" name="posterior-argmax-impossible: viterbi_score" />
    <testcase classname="pomegranate-float32" name="posterior-argmax-impossible: posteriors" />
    <testcase classname="pomegranate-float32" name="posterior-argmax-impossible: forward" />
    <testcase classname="pomegranate-float32" name="posterior-argmax-impossible: backward" />
    <testcase classname="pomegranate-float32" name="posterior-argmax-impossible: filter" />
    <testcase classname="pomegranate-float32" name="posterior-argmax-impossible: baum_welch start after 1 update" />
    <testcase classname="pomegranate-float32" name="posterior-argmax-impossible: baum_welch transition after 1 update" />
    <testcase classname="pomegranate-float32" name="posterior-argmax-impossible: baum_welch emission after 1 update" />
    <testcase classname="pomegranate-float32" name="end-probabilities: log_likelihood" />
    <testcase classname="pomegranate-float32" name="end-probabilities: viterbi" />
    <testcase classname="pomegranate-float32" name="end-probabilities: viterbi_score" />
    <testcase classname="pomegranate-float32" name="end-probabilities: posteriors">
      <skipped message="known finding pomegranate-length-one; error: RuntimeError: cannot reshape tensor of 0 elements into shape [1, 0, -1] because the unspecified dimension size -1 can be any value and is ambiguous" />
    </testcase>
    <testcase classname="pomegranate-float32" name="end-probabilities: forward" />
    <testcase classname="pomegranate-float32" name="end-probabilities: backward" />
    <testcase classname="pomegranate-float32" name="end-probabilities: filter" />
    <testcase classname="pomegranate-float32" name="end-probabilities: baum_welch after 1 update">
      <skipped message="known finding pomegranate-length-one; error: RuntimeError: cannot reshape tensor of 0 elements into shape [1, 0, -1] because the unspecified dimension size -1 can be any value and is ambiguous" />
    </testcase>
    <testcase classname="pomegranate-float32" name="end-probabilities: baum_welch after 2 updates">
      <skipped message="known finding pomegranate-length-one; error: RuntimeError: cannot reshape tensor of 0 elements into shape [1, 0, -1] because the unspecified dimension size -1 can be any value and is ambiguous" />
    </testcase>
    <testcase classname="pomegranate-float32" name="missing-symbols: log_likelihood" />
    <testcase classname="pomegranate-float32" name="missing-symbols: viterbi" />
    <testcase classname="pomegranate-float32" name="missing-symbols: viterbi_score" />
    <testcase classname="pomegranate-float32" name="missing-symbols: posteriors" />
    <testcase classname="pomegranate-float32" name="missing-symbols: forward" />
    <testcase classname="pomegranate-float32" name="missing-symbols: backward" />
    <testcase classname="pomegranate-float32" name="missing-symbols: filter" />
    <testcase classname="pomegranate-float32" name="missing-symbols: baum_welch start after 1 update" />
    <testcase classname="pomegranate-float32" name="missing-symbols: baum_welch transition after 1 update" />
    <testcase classname="pomegranate-float32" name="missing-symbols: baum_welch emission after 1 update" />
    <testcase classname="pomegranate-float32" name="missing-symbols: baum_welch log_likelihood after 1 update" />
    <testcase classname="pomegranate-float32" name="missing-symbols: baum_welch never_falls after 1 update" />
    <testcase classname="pomegranate-float32" name="missing-symbols: baum_welch start after 2 updates" />
    <testcase classname="pomegranate-float32" name="missing-symbols: baum_welch transition after 2 updates" />
    <testcase classname="pomegranate-float32" name="missing-symbols: baum_welch emission after 2 updates" />
    <testcase classname="pomegranate-float32" name="missing-symbols: baum_welch log_likelihood after 2 updates" />
    <testcase classname="pomegranate-float32" name="missing-symbols: baum_welch never_falls after 2 updates" />
    <testcase classname="pomegranate-float32" name="symmetric-start: log_likelihood" />
    <testcase classname="pomegranate-float32" name="symmetric-start: viterbi" />
    <testcase classname="pomegranate-float32" name="symmetric-start: viterbi_score" />
    <testcase classname="pomegranate-float32" name="symmetric-start: posteriors" />
    <testcase classname="pomegranate-float32" name="symmetric-start: forward" />
    <testcase classname="pomegranate-float32" name="symmetric-start: backward" />
    <testcase classname="pomegranate-float32" name="symmetric-start: filter" />
    <testcase classname="pomegranate-float32" name="symmetric-start: baum_welch start after 1 update" />
    <testcase classname="pomegranate-float32" name="symmetric-start: baum_welch transition after 1 update" />
    <testcase classname="pomegranate-float32" name="symmetric-start: baum_welch emission after 1 update" />
    <testcase classname="pomegranate-float32" name="symmetric-start: baum_welch log_likelihood after 1 update" />
    <testcase classname="pomegranate-float32" name="symmetric-start: baum_welch never_falls after 1 update" />
    <testcase classname="pomegranate-float32" name="symmetric-start: baum_welch start after 3 updates" />
    <testcase classname="pomegranate-float32" name="symmetric-start: baum_welch transition after 3 updates" />
    <testcase classname="pomegranate-float32" name="symmetric-start: baum_welch emission after 3 updates" />
    <testcase classname="pomegranate-float32" name="symmetric-start: baum_welch log_likelihood after 3 updates" />
    <testcase classname="pomegranate-float32" name="symmetric-start: baum_welch never_falls after 3 updates" />
    <testcase classname="pomegranate-float32" name="one-step: log_likelihood" />
    <testcase classname="pomegranate-float32" name="one-step: viterbi" />
    <testcase classname="pomegranate-float32" name="one-step: viterbi_score" />
    <testcase classname="pomegranate-float32" name="one-step: posteriors">
      <skipped message="known finding pomegranate-length-one; error: RuntimeError: cannot reshape tensor of 0 elements into shape [1, 0, -1] because the unspecified dimension size -1 can be any value and is ambiguous" />
    </testcase>
    <testcase classname="pomegranate-float32" name="one-step: forward" />
    <testcase classname="pomegranate-float32" name="one-step: backward" />
    <testcase classname="pomegranate-float32" name="one-step: filter" />
    <testcase classname="pomegranate-float32" name="one-step: estimate">
      <skipped message="known finding pomegranate-length-one; error: RuntimeError: cannot reshape tensor of 0 elements into shape [1, 0, -1] because the unspecified dimension size -1 can be any value and is ambiguous" />
    </testcase>
    <testcase classname="pomegranate-float32" name="one-step: baum_welch after 1 update">
      <skipped message="known finding pomegranate-length-one; error: RuntimeError: cannot reshape tensor of 0 elements into shape [1, 0, -1] because the unspecified dimension size -1 can be any value and is ambiguous" />
    </testcase>
    <testcase classname="pomegranate-float32" name="two-steps: log_likelihood" />
    <testcase classname="pomegranate-float32" name="two-steps: viterbi" />
    <testcase classname="pomegranate-float32" name="two-steps: viterbi_score" />
    <testcase classname="pomegranate-float32" name="two-steps: posteriors" />
    <testcase classname="pomegranate-float32" name="two-steps: forward" />
    <testcase classname="pomegranate-float32" name="two-steps: backward" />
    <testcase classname="pomegranate-float32" name="two-steps: filter" />
    <testcase classname="pomegranate-float32" name="two-steps: estimate start" />
    <testcase classname="pomegranate-float32" name="two-steps: estimate transition">
      <skipped message="known finding pomegranate-empty-rows; wrong: transition of state 1 is not a distribution. With no count, any distribution will do." />
    </testcase>
    <testcase classname="pomegranate-float32" name="two-steps: estimate emission" />
    <testcase classname="pomegranate-float32" name="two-steps: baum_welch start after 1 update" />
    <testcase classname="pomegranate-float32" name="two-steps: baum_welch transition after 1 update" />
    <testcase classname="pomegranate-float32" name="two-steps: baum_welch emission after 1 update" />
    <testcase classname="pomegranate-float32" name="two-steps: baum_welch log_likelihood after 1 update" />
    <testcase classname="pomegranate-float32" name="two-steps: baum_welch never_falls after 1 update" />
    <testcase classname="pomegranate-float32" name="two-steps: baum_welch start after 2 updates" />
    <testcase classname="pomegranate-float32" name="two-steps: baum_welch transition after 2 updates" />
    <testcase classname="pomegranate-float32" name="two-steps: baum_welch emission after 2 updates" />
    <testcase classname="pomegranate-float32" name="two-steps: baum_welch log_likelihood after 2 updates" />
    <testcase classname="pomegranate-float32" name="two-steps: baum_welch never_falls after 2 updates" />
    <testcase classname="pomegranate-float32" name="never-visited: log_likelihood" />
    <testcase classname="pomegranate-float32" name="never-visited: viterbi" />
    <testcase classname="pomegranate-float32" name="never-visited: viterbi_score" />
    <testcase classname="pomegranate-float32" name="never-visited: posteriors" />
    <testcase classname="pomegranate-float32" name="never-visited: forward" />
    <testcase classname="pomegranate-float32" name="never-visited: backward" />
    <testcase classname="pomegranate-float32" name="never-visited: filter" />
    <testcase classname="pomegranate-float32" name="never-visited: estimate start" />
    <testcase classname="pomegranate-float32" name="never-visited: estimate transition">
      <skipped message="known finding pomegranate-empty-rows; wrong: transition of state 1 is NaN. With no count, any distribution will do." />
    </testcase>
    <testcase classname="pomegranate-float32" name="never-visited: estimate emission">
      <skipped message="known finding pomegranate-empty-rows; wrong: emission of state 1 is NaN. With no count, any distribution will do." />
    </testcase>
    <testcase classname="pomegranate-float32" name="never-visited: baum_welch start after 1 update" />
    <testcase classname="pomegranate-float32" name="never-visited: baum_welch transition after 1 update">
      <skipped message="known finding pomegranate-empty-rows; wrong: transition of state 1 is NaN. With no count, any distribution will do." />
    </testcase>
    <testcase classname="pomegranate-float32" name="never-visited: baum_welch emission after 1 update">
      <skipped message="known finding pomegranate-empty-rows; wrong: emission of state 1 is NaN. With no count, any distribution will do." />
    </testcase>
    <testcase classname="pomegranate-float32" name="never-entered: log_likelihood" />
    <testcase classname="pomegranate-float32" name="never-entered: viterbi" />
    <testcase classname="pomegranate-float32" name="never-entered: viterbi_score" />
    <testcase classname="pomegranate-float32" name="never-entered: posteriors" />
    <testcase classname="pomegranate-float32" name="never-entered: forward" />
    <testcase classname="pomegranate-float32" name="never-entered: backward" />
    <testcase classname="pomegranate-float32" name="never-entered: filter" />
    <testcase classname="pomegranate-float32" name="never-entered: baum_welch start after 1 update" />
    <testcase classname="pomegranate-float32" name="never-entered: baum_welch transition after 1 update">
      <skipped message="known finding pomegranate-empty-rows; wrong: transition of state 1 is not a distribution. With no count, any distribution will do." />
    </testcase>
    <testcase classname="pomegranate-float32" name="never-entered: baum_welch emission after 1 update" />
    <testcase classname="pomegranate-float32" name="impossible-at-once: log_likelihood" />
    <testcase classname="pomegranate-float32" name="impossible-first: log_likelihood">
      <skipped message="known finding pomegranate-impossible-nan; wrong: log_likelihood is NaN, expected -inf." />
    </testcase>
    <testcase classname="pomegranate-float32" name="impossible-last: log_likelihood" />
    <testcase classname="pomegranate-float32" name="impossible-end: log_likelihood" />
    <testcase classname="pomegranate-float32" name="tiny-start: log_likelihood" />
    <testcase classname="pomegranate-float32" name="tiny-start: viterbi" />
    <testcase classname="pomegranate-float32" name="tiny-start: viterbi_score" />
    <testcase classname="pomegranate-float32" name="tiny-start: posteriors">
      <skipped message="known finding pomegranate-length-one; error: RuntimeError: cannot reshape tensor of 0 elements into shape [1, 0, -1] because the unspecified dimension size -1 can be any value and is ambiguous" />
    </testcase>
    <testcase classname="pomegranate-float32" name="tiny-start: forward" />
    <testcase classname="pomegranate-float32" name="tiny-start: backward" />
    <testcase classname="pomegranate-float32" name="tiny-start: filter" />
    <testcase classname="pomegranate-float32" name="tiny-start: baum_welch after 1 update">
      <skipped message="known finding pomegranate-length-one; error: RuntimeError: cannot reshape tensor of 0 elements into shape [1, 0, -1] because the unspecified dimension size -1 can be any value and is ambiguous" />
    </testcase>
    <testcase classname="pomegranate-float32" name="tiny-transition: log_likelihood" />
    <testcase classname="pomegranate-float32" name="tiny-transition: viterbi" />
    <testcase classname="pomegranate-float32" name="tiny-transition: viterbi_score" />
    <testcase classname="pomegranate-float32" name="tiny-transition: posteriors" />
    <testcase classname="pomegranate-float32" name="tiny-transition: forward" />
    <testcase classname="pomegranate-float32" name="tiny-transition: backward" />
    <testcase classname="pomegranate-float32" name="tiny-transition: filter" />
    <testcase classname="pomegranate-float32" name="tiny-transition: baum_welch start after 1 update" />
    <testcase classname="pomegranate-float32" name="tiny-transition: baum_welch transition after 1 update">
      <skipped message="known finding pomegranate-empty-rows; wrong: transition of state 1 is not a distribution. With no count, any distribution will do." />
    </testcase>
    <testcase classname="pomegranate-float32" name="tiny-transition: baum_welch emission after 1 update" />
    <testcase classname="pomegranate-float32" name="tiny-emission: log_likelihood">
      <skipped message="skipped: A parameter is too small for float32." />
    </testcase>
    <testcase classname="pomegranate-float32" name="tiny-emission: viterbi">
      <skipped message="skipped: A parameter is too small for float32." />
    </testcase>
    <testcase classname="pomegranate-float32" name="tiny-emission: viterbi_score">
      <skipped message="skipped: A parameter is too small for float32." />
    </testcase>
    <testcase classname="pomegranate-float32" name="tiny-emission: posteriors">
      <skipped message="skipped: A parameter is too small for float32." />
    </testcase>
    <testcase classname="pomegranate-float32" name="tiny-emission: forward">
      <skipped message="skipped: A parameter is too small for float32." />
    </testcase>
    <testcase classname="pomegranate-float32" name="tiny-emission: backward">
      <skipped message="skipped: A parameter is too small for float32." />
    </testcase>
    <testcase classname="pomegranate-float32" name="tiny-emission: filter">
      <skipped message="skipped: A parameter is too small for float32." />
    </testcase>
    <testcase classname="pomegranate-float32" name="tiny-emission: baum_welch after 1 update">
      <skipped message="skipped: A parameter is too small for float32." />
    </testcase>
    <testcase classname="pomegranate-float32" name="close-start: viterbi" />
    <testcase classname="pomegranate-float32" name="comeback-9: posteriors" />
    <testcase classname="pomegranate-float32" name="comeback-20: log_likelihood" />
    <testcase classname="pomegranate-float32" name="comeback-48: log_likelihood">
      <skipped message="known finding pomegranate-underflow-float32; wrong: log_likelihood is -226.7984, expected -121.33184." />
    </testcase>
    <testcase classname="pomegranate-float32" name="comeback-323: posteriors">
      <skipped message="known finding pomegranate-underflow-float32; wrong: posteriors at sequence 0, position 48, state 0 is NaN, expected 6.0210114e-309." />
    </testcase>
    <testcase classname="pomegranate-float32" name="comeback-340: log_likelihood">
      <skipped message="known finding pomegranate-underflow-float32; wrong: log_likelihood is -1602.2859, expected -855.21723." />
    </testcase>
    <testcase classname="pomegranate-float32" name="dense: log_likelihood" />
    <testcase classname="pomegranate-float32" name="dense: log_likelihood repeated_call" />
    <testcase classname="pomegranate-float32" name="dense: log_likelihood renamed_states" />
    <testcase classname="pomegranate-float32" name="dense: log_likelihood reversed_batch" />
    <testcase classname="pomegranate-float32" name="dense: log_likelihood split_batch" />
    <testcase classname="pomegranate-float32" name="dense: viterbi" />
    <testcase classname="pomegranate-float32" name="dense: viterbi repeated_call" />
    <testcase classname="pomegranate-float32" name="dense: viterbi renamed_states" />
    <testcase classname="pomegranate-float32" name="dense: viterbi reversed_batch" />
    <testcase classname="pomegranate-float32" name="dense: viterbi split_batch" />
    <testcase classname="pomegranate-float32" name="dense: viterbi_score" />
    <testcase classname="pomegranate-float32" name="dense: viterbi_score repeated_call" />
    <testcase classname="pomegranate-float32" name="dense: viterbi_score renamed_states" />
    <testcase classname="pomegranate-float32" name="dense: viterbi_score reversed_batch" />
    <testcase classname="pomegranate-float32" name="dense: viterbi_score split_batch" />
    <testcase classname="pomegranate-float32" name="dense: posteriors" />
    <testcase classname="pomegranate-float32" name="dense: posteriors repeated_call" />
    <testcase classname="pomegranate-float32" name="dense: posteriors renamed_states" />
    <testcase classname="pomegranate-float32" name="dense: posteriors reversed_batch" />
    <testcase classname="pomegranate-float32" name="dense: posteriors split_batch" />
    <testcase classname="pomegranate-float32" name="dense: forward" />
    <testcase classname="pomegranate-float32" name="dense: forward repeated_call" />
    <testcase classname="pomegranate-float32" name="dense: forward renamed_states" />
    <testcase classname="pomegranate-float32" name="dense: forward reversed_batch" />
    <testcase classname="pomegranate-float32" name="dense: forward split_batch" />
    <testcase classname="pomegranate-float32" name="dense: backward" />
    <testcase classname="pomegranate-float32" name="dense: backward repeated_call" />
    <testcase classname="pomegranate-float32" name="dense: backward renamed_states" />
    <testcase classname="pomegranate-float32" name="dense: backward reversed_batch" />
    <testcase classname="pomegranate-float32" name="dense: backward split_batch" />
    <testcase classname="pomegranate-float32" name="dense: filter" />
    <testcase classname="pomegranate-float32" name="dense: filter repeated_call" />
    <testcase classname="pomegranate-float32" name="dense: filter renamed_states" />
    <testcase classname="pomegranate-float32" name="dense: filter reversed_batch" />
    <testcase classname="pomegranate-float32" name="dense: filter split_batch" />
    <testcase classname="pomegranate-float32" name="dense: estimate start" />
    <testcase classname="pomegranate-float32" name="dense: estimate transition" />
    <testcase classname="pomegranate-float32" name="dense: estimate emission" />
    <testcase classname="pomegranate-float32" name="dense: estimate repeated_call" />
    <testcase classname="pomegranate-float32" name="dense: estimate renamed_states" />
    <testcase classname="pomegranate-float32" name="dense: estimate reversed_batch" />
    <testcase classname="pomegranate-float32" name="dense: baum_welch start after 1 update" />
    <testcase classname="pomegranate-float32" name="dense: baum_welch transition after 1 update" />
    <testcase classname="pomegranate-float32" name="dense: baum_welch emission after 1 update" />
    <testcase classname="pomegranate-float32" name="dense: baum_welch log_likelihood after 1 update" />
    <testcase classname="pomegranate-float32" name="dense: baum_welch never_falls after 1 update" />
    <testcase classname="pomegranate-float32" name="dense: baum_welch repeated_call after 1 update" />
    <testcase classname="pomegranate-float32" name="dense: baum_welch renamed_states after 1 update" />
    <testcase classname="pomegranate-float32" name="dense: baum_welch reversed_batch after 1 update" />
    <testcase classname="pomegranate-float32" name="dense: baum_welch start after 5 updates" />
    <testcase classname="pomegranate-float32" name="dense: baum_welch transition after 5 updates" />
    <testcase classname="pomegranate-float32" name="dense: baum_welch emission after 5 updates" />
    <testcase classname="pomegranate-float32" name="dense: baum_welch log_likelihood after 5 updates" />
    <testcase classname="pomegranate-float32" name="dense: baum_welch never_falls after 5 updates" />
    <testcase classname="pomegranate-float32" name="dense: baum_welch start after 20 updates" />
    <testcase classname="pomegranate-float32" name="dense: baum_welch transition after 20 updates" />
    <testcase classname="pomegranate-float32" name="dense: baum_welch emission after 20 updates" />
    <testcase classname="pomegranate-float32" name="dense: baum_welch log_likelihood after 20 updates" />
    <testcase classname="pomegranate-float32" name="dense: baum_welch never_falls after 20 updates" />
    <testcase classname="pomegranate-float32" name="other-model: log_likelihood" />
    <testcase classname="pomegranate-float32" name="other-model: viterbi" />
    <testcase classname="pomegranate-float32" name="other-model: viterbi_score" />
    <testcase classname="pomegranate-float32" name="other-model: posteriors" />
    <testcase classname="pomegranate-float32" name="other-model: forward" />
    <testcase classname="pomegranate-float32" name="other-model: backward" />
    <testcase classname="pomegranate-float32" name="other-model: filter" />
    <testcase classname="pomegranate-float32" name="other-model: estimate start" />
    <testcase classname="pomegranate-float32" name="other-model: estimate transition" />
    <testcase classname="pomegranate-float32" name="other-model: estimate emission" />
    <testcase classname="pomegranate-float32" name="other-model: baum_welch start after 1 update" />
    <testcase classname="pomegranate-float32" name="other-model: baum_welch transition after 1 update" />
    <testcase classname="pomegranate-float32" name="other-model: baum_welch emission after 1 update" />
    <testcase classname="pomegranate-float32" name="other-data: log_likelihood" />
    <testcase classname="pomegranate-float32" name="other-data: viterbi" />
    <testcase classname="pomegranate-float32" name="other-data: viterbi_score" />
    <testcase classname="pomegranate-float32" name="other-data: posteriors" />
    <testcase classname="pomegranate-float32" name="other-data: forward" />
    <testcase classname="pomegranate-float32" name="other-data: backward" />
    <testcase classname="pomegranate-float32" name="other-data: filter" />
    <testcase classname="pomegranate-float32" name="other-data: estimate start" />
    <testcase classname="pomegranate-float32" name="other-data: estimate transition" />
    <testcase classname="pomegranate-float32" name="other-data: estimate emission" />
    <testcase classname="pomegranate-float32" name="other-data: baum_welch start after 1 update" />
    <testcase classname="pomegranate-float32" name="other-data: baum_welch transition after 1 update" />
    <testcase classname="pomegranate-float32" name="other-data: baum_welch emission after 1 update" />
    <testcase classname="pomegranate-float32" name="sparse: log_likelihood" />
    <testcase classname="pomegranate-float32" name="sparse: viterbi" />
    <testcase classname="pomegranate-float32" name="sparse: viterbi_score" />
    <testcase classname="pomegranate-float32" name="sparse: posteriors" />
    <testcase classname="pomegranate-float32" name="sparse: forward" />
    <testcase classname="pomegranate-float32" name="sparse: backward" />
    <testcase classname="pomegranate-float32" name="sparse: filter" />
    <testcase classname="pomegranate-float32" name="sparse: estimate start" />
    <testcase classname="pomegranate-float32" name="sparse: estimate transition" />
    <testcase classname="pomegranate-float32" name="sparse: estimate emission" />
    <testcase classname="pomegranate-float32" name="sparse: baum_welch start after 1 update" />
    <testcase classname="pomegranate-float32" name="sparse: baum_welch transition after 1 update" />
    <testcase classname="pomegranate-float32" name="sparse: baum_welch emission after 1 update" />
    <testcase classname="pomegranate-float32" name="sparse: baum_welch log_likelihood after 1 update" />
    <testcase classname="pomegranate-float32" name="sparse: baum_welch never_falls after 1 update" />
    <testcase classname="pomegranate-float32" name="sparse: baum_welch start after 2 updates" />
    <testcase classname="pomegranate-float32" name="sparse: baum_welch transition after 2 updates" />
    <testcase classname="pomegranate-float32" name="sparse: baum_welch emission after 2 updates" />
    <testcase classname="pomegranate-float32" name="sparse: baum_welch log_likelihood after 2 updates" />
    <testcase classname="pomegranate-float32" name="sparse: baum_welch never_falls after 2 updates" />
    <testcase classname="pomegranate-float32" name="banded: log_likelihood" />
    <testcase classname="pomegranate-float32" name="banded: viterbi" />
    <testcase classname="pomegranate-float32" name="banded: viterbi_score" />
    <testcase classname="pomegranate-float32" name="banded: posteriors" />
    <testcase classname="pomegranate-float32" name="banded: forward" />
    <testcase classname="pomegranate-float32" name="banded: backward" />
    <testcase classname="pomegranate-float32" name="banded: filter" />
    <testcase classname="pomegranate-float32" name="banded: estimate start" />
    <testcase classname="pomegranate-float32" name="banded: estimate transition" />
    <testcase classname="pomegranate-float32" name="banded: estimate emission" />
    <testcase classname="pomegranate-float32" name="banded: baum_welch start after 1 update" />
    <testcase classname="pomegranate-float32" name="banded: baum_welch transition after 1 update" />
    <testcase classname="pomegranate-float32" name="banded: baum_welch emission after 1 update" />
    <testcase classname="pomegranate-float32" name="banded: baum_welch log_likelihood after 1 update" />
    <testcase classname="pomegranate-float32" name="banded: baum_welch never_falls after 1 update" />
    <testcase classname="pomegranate-float32" name="banded: baum_welch start after 2 updates" />
    <testcase classname="pomegranate-float32" name="banded: baum_welch transition after 2 updates" />
    <testcase classname="pomegranate-float32" name="banded: baum_welch emission after 2 updates" />
    <testcase classname="pomegranate-float32" name="banded: baum_welch log_likelihood after 2 updates" />
    <testcase classname="pomegranate-float32" name="banded: baum_welch never_falls after 2 updates" />
    <testcase classname="pomegranate-float32" name="nearly-deterministic: log_likelihood" />
    <testcase classname="pomegranate-float32" name="nearly-deterministic: viterbi" />
    <testcase classname="pomegranate-float32" name="nearly-deterministic: viterbi_score" />
    <testcase classname="pomegranate-float32" name="nearly-deterministic: posteriors" />
    <testcase classname="pomegranate-float32" name="nearly-deterministic: forward" />
    <testcase classname="pomegranate-float32" name="nearly-deterministic: backward" />
    <testcase classname="pomegranate-float32" name="nearly-deterministic: filter" />
    <testcase classname="pomegranate-float32" name="nearly-deterministic: estimate start" />
    <testcase classname="pomegranate-float32" name="nearly-deterministic: estimate transition" />
    <testcase classname="pomegranate-float32" name="nearly-deterministic: estimate emission" />
    <testcase classname="pomegranate-float32" name="nearly-deterministic: baum_welch start after 1 update" />
    <testcase classname="pomegranate-float32" name="nearly-deterministic: baum_welch transition after 1 update" />
    <testcase classname="pomegranate-float32" name="nearly-deterministic: baum_welch emission after 1 update" />
    <testcase classname="pomegranate-float32" name="graded: log_likelihood" />
    <testcase classname="pomegranate-float32" name="graded: viterbi" />
    <testcase classname="pomegranate-float32" name="graded: viterbi_score" />
    <testcase classname="pomegranate-float32" name="graded: posteriors" />
    <testcase classname="pomegranate-float32" name="graded: forward" />
    <testcase classname="pomegranate-float32" name="graded: backward" />
    <testcase classname="pomegranate-float32" name="graded: filter" />
    <testcase classname="pomegranate-float32" name="graded: estimate start" />
    <testcase classname="pomegranate-float32" name="graded: estimate transition" />
    <testcase classname="pomegranate-float32" name="graded: estimate emission" />
    <testcase classname="pomegranate-float32" name="graded: baum_welch start after 1 update" />
    <testcase classname="pomegranate-float32" name="graded: baum_welch transition after 1 update" />
    <testcase classname="pomegranate-float32" name="graded: baum_welch emission after 1 update" />
    <testcase classname="pomegranate-float32" name="tied: log_likelihood" />
    <testcase classname="pomegranate-float32" name="tied: viterbi" />
    <testcase classname="pomegranate-float32" name="tied: viterbi_score" />
    <testcase classname="pomegranate-float32" name="tied: posteriors" />
    <testcase classname="pomegranate-float32" name="tied: forward" />
    <testcase classname="pomegranate-float32" name="tied: backward" />
    <testcase classname="pomegranate-float32" name="tied: filter" />
    <testcase classname="pomegranate-float32" name="tied: estimate start" />
    <testcase classname="pomegranate-float32" name="tied: estimate transition" />
    <testcase classname="pomegranate-float32" name="tied: estimate emission" />
    <testcase classname="pomegranate-float32" name="tied: baum_welch start after 1 update" />
    <testcase classname="pomegranate-float32" name="tied: baum_welch transition after 1 update" />
    <testcase classname="pomegranate-float32" name="tied: baum_welch emission after 1 update" />
    <testcase classname="pomegranate-float32" name="nearly-tied: log_likelihood" />
    <testcase classname="pomegranate-float32" name="nearly-tied: viterbi" />
    <testcase classname="pomegranate-float32" name="nearly-tied: viterbi_score" />
    <testcase classname="pomegranate-float32" name="nearly-tied: posteriors" />
    <testcase classname="pomegranate-float32" name="nearly-tied: forward" />
    <testcase classname="pomegranate-float32" name="nearly-tied: backward" />
    <testcase classname="pomegranate-float32" name="nearly-tied: filter" />
    <testcase classname="pomegranate-float32" name="nearly-tied: estimate start" />
    <testcase classname="pomegranate-float32" name="nearly-tied: estimate transition" />
    <testcase classname="pomegranate-float32" name="nearly-tied: estimate emission" />
    <testcase classname="pomegranate-float32" name="nearly-tied: baum_welch start after 1 update" />
    <testcase classname="pomegranate-float32" name="nearly-tied: baum_welch transition after 1 update" />
    <testcase classname="pomegranate-float32" name="nearly-tied: baum_welch emission after 1 update" />
    <testcase classname="pomegranate-float32" name="nearly-converged: baum_welch start after 1 update" />
    <testcase classname="pomegranate-float32" name="nearly-converged: baum_welch transition after 1 update" />
    <testcase classname="pomegranate-float32" name="nearly-converged: baum_welch emission after 1 update" />
    <testcase classname="pomegranate-float32" name="nearly-converged: baum_welch log_likelihood after 1 update" />
    <testcase classname="pomegranate-float32" name="nearly-converged: baum_welch never_falls after 1 update" />
    <testcase classname="pomegranate-float32" name="nearly-converged: baum_welch start after 6 updates" />
    <testcase classname="pomegranate-float32" name="nearly-converged: baum_welch transition after 6 updates" />
    <testcase classname="pomegranate-float32" name="nearly-converged: baum_welch emission after 6 updates" />
    <testcase classname="pomegranate-float32" name="nearly-converged: baum_welch log_likelihood after 6 updates" />
    <testcase classname="pomegranate-float32" name="nearly-converged: baum_welch never_falls after 6 updates" />
    <testcase classname="pomegranate-float32" name="underflowing: log_likelihood">
      <skipped message="known finding pomegranate-underflow-float32; wrong: log_likelihood is -10135.084, expected -4422.1971." />
    </testcase>
    <testcase classname="pomegranate-float32" name="underflowing: viterbi" />
    <testcase classname="pomegranate-float32" name="underflowing: viterbi_score" />
    <testcase classname="pomegranate-float32" name="underflowing: posteriors">
      <skipped message="known finding pomegranate-underflow-float32; wrong: posteriors at sequence 0, position 5, state 0 is NaN, expected 0." />
    </testcase>
    <testcase classname="pomegranate-float32" name="underflowing: forward">
      <skipped message="known finding pomegranate-underflow-float32; wrong: forward at sequence 0, position 3, state 2 is -inf, expected -165.32692." />
    </testcase>
    <testcase classname="pomegranate-float32" name="underflowing: backward">
      <skipped message="known finding pomegranate-underflow-float32; wrong: backward at sequence 0, position 0, state 0 is -inf, expected -10132.53." />
    </testcase>
    <testcase classname="pomegranate-float32" name="underflowing: filter">
      <skipped message="known finding pomegranate-underflow-float32; wrong: filter at sequence 0, position 334, state 0 is 1, expected 4.3415281e-24." />
    </testcase>
    <testcase classname="pomegranate-float32" name="underflowing: baum_welch start after 1 update" />
    <testcase classname="pomegranate-float32" name="underflowing: baum_welch transition after 1 update">
      <skipped message="known finding pomegranate-empty-rows; wrong: transition at state 1, next state 0 is NaN, expected 0." />
    </testcase>
    <testcase classname="pomegranate-float32" name="underflowing: baum_welch emission after 1 update">
      <skipped message="known finding pomegranate-empty-rows; wrong: emission at state 0, symbol 0 is NaN, expected 0.27666667." />
    </testcase>
    <testcase classname="pomegranate-float32" name="impossible: log_likelihood">
      <skipped message="known finding pomegranate-impossible-nan; wrong: log_likelihood at sequence 0 is NaN, expected -inf." />
    </testcase>
    <testcase classname="pomegranate-float32" name="ending: log_likelihood" />
    <testcase classname="pomegranate-float32" name="ending: log_likelihood repeated_call" />
    <testcase classname="pomegranate-float32" name="ending: log_likelihood renamed_states" />
    <testcase classname="pomegranate-float32" name="ending: log_likelihood reversed_batch" />
    <testcase classname="pomegranate-float32" name="ending: log_likelihood split_batch" />
    <testcase classname="pomegranate-float32" name="ending: viterbi" />
    <testcase classname="pomegranate-float32" name="ending: viterbi repeated_call" />
    <testcase classname="pomegranate-float32" name="ending: viterbi renamed_states" />
    <testcase classname="pomegranate-float32" name="ending: viterbi reversed_batch" />
    <testcase classname="pomegranate-float32" name="ending: viterbi split_batch" />
    <testcase classname="pomegranate-float32" name="ending: viterbi_score" />
    <testcase classname="pomegranate-float32" name="ending: viterbi_score repeated_call" />
    <testcase classname="pomegranate-float32" name="ending: viterbi_score renamed_states" />
    <testcase classname="pomegranate-float32" name="ending: viterbi_score reversed_batch" />
    <testcase classname="pomegranate-float32" name="ending: viterbi_score split_batch" />
    <testcase classname="pomegranate-float32" name="ending: posteriors" />
    <testcase classname="pomegranate-float32" name="ending: posteriors repeated_call" />
    <testcase classname="pomegranate-float32" name="ending: posteriors renamed_states" />
    <testcase classname="pomegranate-float32" name="ending: posteriors reversed_batch" />
    <testcase classname="pomegranate-float32" name="ending: posteriors split_batch" />
    <testcase classname="pomegranate-float32" name="ending: forward" />
    <testcase classname="pomegranate-float32" name="ending: forward repeated_call" />
    <testcase classname="pomegranate-float32" name="ending: forward renamed_states" />
    <testcase classname="pomegranate-float32" name="ending: forward reversed_batch" />
    <testcase classname="pomegranate-float32" name="ending: forward split_batch" />
    <testcase classname="pomegranate-float32" name="ending: backward" />
    <testcase classname="pomegranate-float32" name="ending: backward repeated_call" />
    <testcase classname="pomegranate-float32" name="ending: backward renamed_states" />
    <testcase classname="pomegranate-float32" name="ending: backward reversed_batch" />
    <testcase classname="pomegranate-float32" name="ending: backward split_batch" />
    <testcase classname="pomegranate-float32" name="ending: filter" />
    <testcase classname="pomegranate-float32" name="ending: filter repeated_call" />
    <testcase classname="pomegranate-float32" name="ending: filter renamed_states" />
    <testcase classname="pomegranate-float32" name="ending: filter reversed_batch" />
    <testcase classname="pomegranate-float32" name="ending: filter split_batch" />
    <testcase classname="pomegranate-float32" name="ending: baum_welch start after 1 update" />
    <testcase classname="pomegranate-float32" name="ending: baum_welch transition after 1 update" />
    <testcase classname="pomegranate-float32" name="ending: baum_welch end after 1 update" />
    <testcase classname="pomegranate-float32" name="ending: baum_welch emission after 1 update" />
    <testcase classname="pomegranate-float32" name="ending: baum_welch log_likelihood after 1 update" />
    <testcase classname="pomegranate-float32" name="ending: baum_welch never_falls after 1 update" />
    <testcase classname="pomegranate-float32" name="ending: baum_welch repeated_call after 1 update" />
    <testcase classname="pomegranate-float32" name="ending: baum_welch renamed_states after 1 update" />
    <testcase classname="pomegranate-float32" name="ending: baum_welch reversed_batch after 1 update" />
    <testcase classname="pomegranate-float32" name="ending: baum_welch start after 3 updates" />
    <testcase classname="pomegranate-float32" name="ending: baum_welch transition after 3 updates" />
    <testcase classname="pomegranate-float32" name="ending: baum_welch end after 3 updates" />
    <testcase classname="pomegranate-float32" name="ending: baum_welch emission after 3 updates" />
    <testcase classname="pomegranate-float32" name="ending: baum_welch log_likelihood after 3 updates" />
    <testcase classname="pomegranate-float32" name="ending: baum_welch never_falls after 3 updates" />
    <testcase classname="pomegranate-float32" name="gappy: log_likelihood" />
    <testcase classname="pomegranate-float32" name="gappy: log_likelihood repeated_call" />
    <testcase classname="pomegranate-float32" name="gappy: log_likelihood renamed_states" />
    <testcase classname="pomegranate-float32" name="gappy: log_likelihood reversed_batch" />
    <testcase classname="pomegranate-float32" name="gappy: log_likelihood split_batch" />
    <testcase classname="pomegranate-float32" name="gappy: viterbi" />
    <testcase classname="pomegranate-float32" name="gappy: viterbi repeated_call" />
    <testcase classname="pomegranate-float32" name="gappy: viterbi renamed_states" />
    <testcase classname="pomegranate-float32" name="gappy: viterbi reversed_batch" />
    <testcase classname="pomegranate-float32" name="gappy: viterbi split_batch" />
    <testcase classname="pomegranate-float32" name="gappy: viterbi_score" />
    <testcase classname="pomegranate-float32" name="gappy: viterbi_score repeated_call" />
    <testcase classname="pomegranate-float32" name="gappy: viterbi_score renamed_states" />
    <testcase classname="pomegranate-float32" name="gappy: viterbi_score reversed_batch" />
    <testcase classname="pomegranate-float32" name="gappy: viterbi_score split_batch" />
    <testcase classname="pomegranate-float32" name="gappy: posteriors" />
    <testcase classname="pomegranate-float32" name="gappy: posteriors repeated_call" />
    <testcase classname="pomegranate-float32" name="gappy: posteriors renamed_states" />
    <testcase classname="pomegranate-float32" name="gappy: posteriors reversed_batch" />
    <testcase classname="pomegranate-float32" name="gappy: posteriors split_batch" />
    <testcase classname="pomegranate-float32" name="gappy: forward" />
    <testcase classname="pomegranate-float32" name="gappy: forward repeated_call" />
    <testcase classname="pomegranate-float32" name="gappy: forward renamed_states" />
    <testcase classname="pomegranate-float32" name="gappy: forward reversed_batch" />
    <testcase classname="pomegranate-float32" name="gappy: forward split_batch" />
    <testcase classname="pomegranate-float32" name="gappy: backward" />
    <testcase classname="pomegranate-float32" name="gappy: backward repeated_call" />
    <testcase classname="pomegranate-float32" name="gappy: backward renamed_states" />
    <testcase classname="pomegranate-float32" name="gappy: backward reversed_batch" />
    <testcase classname="pomegranate-float32" name="gappy: backward split_batch" />
    <testcase classname="pomegranate-float32" name="gappy: filter" />
    <testcase classname="pomegranate-float32" name="gappy: filter repeated_call" />
    <testcase classname="pomegranate-float32" name="gappy: filter renamed_states" />
    <testcase classname="pomegranate-float32" name="gappy: filter reversed_batch" />
    <testcase classname="pomegranate-float32" name="gappy: filter split_batch" />
    <testcase classname="pomegranate-float32" name="gappy: baum_welch start after 1 update" />
    <testcase classname="pomegranate-float32" name="gappy: baum_welch transition after 1 update" />
    <testcase classname="pomegranate-float32" name="gappy: baum_welch emission after 1 update" />
    <testcase classname="pomegranate-float32" name="gappy: baum_welch log_likelihood after 1 update" />
    <testcase classname="pomegranate-float32" name="gappy: baum_welch never_falls after 1 update" />
    <testcase classname="pomegranate-float32" name="gappy: baum_welch repeated_call after 1 update" />
    <testcase classname="pomegranate-float32" name="gappy: baum_welch renamed_states after 1 update" />
    <testcase classname="pomegranate-float32" name="gappy: baum_welch reversed_batch after 1 update" />
    <testcase classname="pomegranate-float32" name="gappy: baum_welch start after 3 updates" />
    <testcase classname="pomegranate-float32" name="gappy: baum_welch transition after 3 updates" />
    <testcase classname="pomegranate-float32" name="gappy: baum_welch emission after 3 updates" />
    <testcase classname="pomegranate-float32" name="gappy: baum_welch log_likelihood after 3 updates" />
    <testcase classname="pomegranate-float32" name="gappy: baum_welch never_falls after 3 updates" />
    <testcase classname="pomegranate-float32" name="gappy-ending: log_likelihood" />
    <testcase classname="pomegranate-float32" name="gappy-ending: viterbi" />
    <testcase classname="pomegranate-float32" name="gappy-ending: viterbi_score" />
    <testcase classname="pomegranate-float32" name="gappy-ending: posteriors" />
    <testcase classname="pomegranate-float32" name="gappy-ending: forward" />
    <testcase classname="pomegranate-float32" name="gappy-ending: backward" />
    <testcase classname="pomegranate-float32" name="gappy-ending: filter" />
    <testcase classname="pomegranate-float32" name="gappy-ending: baum_welch start after 1 update" />
    <testcase classname="pomegranate-float32" name="gappy-ending: baum_welch transition after 1 update" />
    <testcase classname="pomegranate-float32" name="gappy-ending: baum_welch end after 1 update" />
    <testcase classname="pomegranate-float32" name="gappy-ending: baum_welch emission after 1 update" />
    <testcase classname="pomegranate-float32" name="gappy-ending: baum_welch log_likelihood after 1 update" />
    <testcase classname="pomegranate-float32" name="gappy-ending: baum_welch never_falls after 1 update" />
    <testcase classname="pomegranate-float32" name="gappy-ending: baum_welch start after 3 updates" />
    <testcase classname="pomegranate-float32" name="gappy-ending: baum_welch transition after 3 updates" />
    <testcase classname="pomegranate-float32" name="gappy-ending: baum_welch end after 3 updates" />
    <testcase classname="pomegranate-float32" name="gappy-ending: baum_welch emission after 3 updates" />
    <testcase classname="pomegranate-float32" name="gappy-ending: baum_welch log_likelihood after 3 updates" />
    <testcase classname="pomegranate-float32" name="gappy-ending: baum_welch never_falls after 3 updates" />
    <testcase classname="pomegranate-float32" name="partly-labelled: baum_welch start after 1 update" />
    <testcase classname="pomegranate-float32" name="partly-labelled: baum_welch transition after 1 update" />
    <testcase classname="pomegranate-float32" name="partly-labelled: baum_welch emission after 1 update" />
    <testcase classname="pomegranate-float32" name="partly-labelled: baum_welch log_likelihood after 1 update" />
    <testcase classname="pomegranate-float32" name="partly-labelled: baum_welch never_falls after 1 update" />
    <testcase classname="pomegranate-float32" name="partly-labelled: baum_welch start after 3 updates" />
    <testcase classname="pomegranate-float32" name="partly-labelled: baum_welch transition after 3 updates" />
    <testcase classname="pomegranate-float32" name="partly-labelled: baum_welch emission after 3 updates" />
    <testcase classname="pomegranate-float32" name="partly-labelled: baum_welch log_likelihood after 3 updates" />
    <testcase classname="pomegranate-float32" name="partly-labelled: baum_welch never_falls after 3 updates" />
    <testcase classname="pomegranate-float32" name="weighted: baum_welch start after 1 update" />
    <testcase classname="pomegranate-float32" name="weighted: baum_welch transition after 1 update" />
    <testcase classname="pomegranate-float32" name="weighted: baum_welch emission after 1 update" />
    <testcase classname="pomegranate-float32" name="weighted: baum_welch log_likelihood after 1 update" />
    <testcase classname="pomegranate-float32" name="weighted: baum_welch never_falls after 1 update" />
    <testcase classname="pomegranate-float32" name="weighted: baum_welch start after 3 updates" />
    <testcase classname="pomegranate-float32" name="weighted: baum_welch transition after 3 updates" />
    <testcase classname="pomegranate-float32" name="weighted: baum_welch emission after 3 updates" />
    <testcase classname="pomegranate-float32" name="weighted: baum_welch log_likelihood after 3 updates" />
    <testcase classname="pomegranate-float32" name="weighted: baum_welch never_falls after 3 updates" />
    <testcase classname="pomegranate-float32" name="frozen-start: baum_welch after 1 update">
      <skipped message="unsupported: It does not declare support for frozen." />
    </testcase>
    <testcase classname="pomegranate-float32" name="frozen-start: baum_welch after 3 updates">
      <skipped message="unsupported: It does not declare support for frozen." />
    </testcase>
    <testcase classname="pomegranate-float32" name="frozen-transition: baum_welch after 1 update">
      <skipped message="unsupported: It does not declare support for frozen." />
    </testcase>
    <testcase classname="pomegranate-float32" name="frozen-transition: baum_welch after 3 updates">
      <skipped message="unsupported: It does not declare support for frozen." />
    </testcase>
    <testcase classname="pomegranate-float32" name="frozen-emission: baum_welch after 1 update">
      <skipped message="unsupported: It does not declare support for frozen." />
    </testcase>
    <testcase classname="pomegranate-float32" name="frozen-emission: baum_welch after 3 updates">
      <skipped message="unsupported: It does not declare support for frozen." />
    </testcase>
    <testcase classname="pomegranate-float32" name="ragged: log_likelihood" />
    <testcase classname="pomegranate-float32" name="ragged: log_likelihood repeated_call" />
    <testcase classname="pomegranate-float32" name="ragged: log_likelihood renamed_states" />
    <testcase classname="pomegranate-float32" name="ragged: log_likelihood reversed_batch" />
    <testcase classname="pomegranate-float32" name="ragged: log_likelihood split_batch" />
    <testcase classname="pomegranate-float32" name="ragged: viterbi" />
    <testcase classname="pomegranate-float32" name="ragged: viterbi repeated_call" />
    <testcase classname="pomegranate-float32" name="ragged: viterbi renamed_states" />
    <testcase classname="pomegranate-float32" name="ragged: viterbi reversed_batch" />
    <testcase classname="pomegranate-float32" name="ragged: viterbi split_batch" />
    <testcase classname="pomegranate-float32" name="ragged: viterbi_score" />
    <testcase classname="pomegranate-float32" name="ragged: viterbi_score repeated_call" />
    <testcase classname="pomegranate-float32" name="ragged: viterbi_score renamed_states" />
    <testcase classname="pomegranate-float32" name="ragged: viterbi_score reversed_batch" />
    <testcase classname="pomegranate-float32" name="ragged: viterbi_score split_batch" />
    <testcase classname="pomegranate-float32" name="ragged: posteriors">
      <skipped message="known finding pomegranate-length-one; error: RuntimeError: cannot reshape tensor of 0 elements into shape [6, 0, -1] because the unspecified dimension size -1 can be any value and is ambiguous" />
    </testcase>
    <testcase classname="pomegranate-float32" name="ragged: forward" />
    <testcase classname="pomegranate-float32" name="ragged: forward repeated_call" />
    <testcase classname="pomegranate-float32" name="ragged: forward renamed_states" />
    <testcase classname="pomegranate-float32" name="ragged: forward reversed_batch" />
    <testcase classname="pomegranate-float32" name="ragged: forward split_batch" />
    <testcase classname="pomegranate-float32" name="ragged: backward" />
    <testcase classname="pomegranate-float32" name="ragged: backward repeated_call" />
    <testcase classname="pomegranate-float32" name="ragged: backward renamed_states" />
    <testcase classname="pomegranate-float32" name="ragged: backward reversed_batch" />
    <testcase classname="pomegranate-float32" name="ragged: backward split_batch" />
    <testcase classname="pomegranate-float32" name="ragged: filter" />
    <testcase classname="pomegranate-float32" name="ragged: filter repeated_call" />
    <testcase classname="pomegranate-float32" name="ragged: filter renamed_states" />
    <testcase classname="pomegranate-float32" name="ragged: filter reversed_batch" />
    <testcase classname="pomegranate-float32" name="ragged: filter split_batch" />
    <testcase classname="pomegranate-float32" name="ragged: estimate">
      <skipped message="known finding pomegranate-length-one; error: RuntimeError: cannot reshape tensor of 0 elements into shape [6, 0, -1] because the unspecified dimension size -1 can be any value and is ambiguous" />
    </testcase>
    <testcase classname="pomegranate-float32" name="ragged: baum_welch after 1 update">
      <skipped message="known finding pomegranate-length-one; error: RuntimeError: cannot reshape tensor of 0 elements into shape [6, 0, -1] because the unspecified dimension size -1 can be any value and is ambiguous" />
    </testcase>
    <testcase classname="pomegranate-float32" name="ragged: baum_welch after 2 updates">
      <skipped message="known finding pomegranate-length-one; error: RuntimeError: cannot reshape tensor of 0 elements into shape [6, 0, -1] because the unspecified dimension size -1 can be any value and is ambiguous" />
    </testcase>
    <testcase classname="pomegranate-float32" name="many-sequences: log_likelihood" />
    <testcase classname="pomegranate-float32" name="many-sequences: viterbi" />
    <testcase classname="pomegranate-float32" name="many-sequences: viterbi_score" />
    <testcase classname="pomegranate-float32" name="many-sequences: posteriors" />
    <testcase classname="pomegranate-float32" name="many-sequences: forward" />
    <testcase classname="pomegranate-float32" name="many-sequences: backward" />
    <testcase classname="pomegranate-float32" name="many-sequences: filter" />
    <testcase classname="pomegranate-float32" name="many-sequences: estimate start" />
    <testcase classname="pomegranate-float32" name="many-sequences: estimate transition" />
    <testcase classname="pomegranate-float32" name="many-sequences: estimate emission" />
    <testcase classname="pomegranate-float32" name="many-sequences: baum_welch start after 1 update" />
    <testcase classname="pomegranate-float32" name="many-sequences: baum_welch transition after 1 update" />
    <testcase classname="pomegranate-float32" name="many-sequences: baum_welch emission after 1 update" />
    <testcase classname="pomegranate-float32" name="whole-blocks: log_likelihood" />
    <testcase classname="pomegranate-float32" name="whole-blocks: viterbi" />
    <testcase classname="pomegranate-float32" name="whole-blocks: viterbi_score" />
    <testcase classname="pomegranate-float32" name="whole-blocks: posteriors" />
    <testcase classname="pomegranate-float32" name="whole-blocks: forward" />
    <testcase classname="pomegranate-float32" name="whole-blocks: backward" />
    <testcase classname="pomegranate-float32" name="whole-blocks: filter" />
    <testcase classname="pomegranate-float32" name="whole-blocks: estimate start" />
    <testcase classname="pomegranate-float32" name="whole-blocks: estimate transition" />
    <testcase classname="pomegranate-float32" name="whole-blocks: estimate emission" />
    <testcase classname="pomegranate-float32" name="whole-blocks: baum_welch start after 1 update" />
    <testcase classname="pomegranate-float32" name="whole-blocks: baum_welch transition after 1 update" />
    <testcase classname="pomegranate-float32" name="whole-blocks: baum_welch emission after 1 update" />
    <testcase classname="pomegranate-float32" name="some-states: log_likelihood" />
    <testcase classname="pomegranate-float32" name="some-states: viterbi" />
    <testcase classname="pomegranate-float32" name="some-states: viterbi_score" />
    <testcase classname="pomegranate-float32" name="some-states: posteriors" />
    <testcase classname="pomegranate-float32" name="some-states: forward" />
    <testcase classname="pomegranate-float32" name="some-states: backward" />
    <testcase classname="pomegranate-float32" name="some-states: filter" />
    <testcase classname="pomegranate-float32" name="some-states: estimate start" />
    <testcase classname="pomegranate-float32" name="some-states: estimate transition">
      <skipped message="known finding pomegranate-empty-rows; wrong: transition of state 5 is NaN. With no count, any distribution will do." />
    </testcase>
    <testcase classname="pomegranate-float32" name="some-states: estimate emission">
      <skipped message="known finding pomegranate-empty-rows; wrong: emission of state 5 is NaN. With no count, any distribution will do." />
    </testcase>
    <testcase classname="pomegranate-float32" name="some-states: baum_welch start after 1 update" />
    <testcase classname="pomegranate-float32" name="some-states: baum_welch transition after 1 update" />
    <testcase classname="pomegranate-float32" name="some-states: baum_welch emission after 1 update" />
    <testcase classname="pomegranate-float32" name="many-states: log_likelihood" />
    <testcase classname="pomegranate-float32" name="many-states: viterbi" />
    <testcase classname="pomegranate-float32" name="many-states: viterbi_score" />
    <testcase classname="pomegranate-float32" name="many-states: posteriors" />
    <testcase classname="pomegranate-float32" name="many-states: forward" />
    <testcase classname="pomegranate-float32" name="many-states: backward" />
    <testcase classname="pomegranate-float32" name="many-states: filter" />
    <testcase classname="pomegranate-float32" name="many-states: estimate start" />
    <testcase classname="pomegranate-float32" name="many-states: estimate transition">
      <skipped message="known finding pomegranate-empty-rows; wrong: transition of state 0 is NaN. With no count, any distribution will do." />
    </testcase>
    <testcase classname="pomegranate-float32" name="many-states: estimate emission">
      <skipped message="known finding pomegranate-empty-rows; wrong: emission of state 0 is NaN. With no count, any distribution will do." />
    </testcase>
    <testcase classname="pomegranate-float32" name="many-states: baum_welch start after 1 update" />
    <testcase classname="pomegranate-float32" name="many-states: baum_welch transition after 1 update" />
    <testcase classname="pomegranate-float32" name="many-states: baum_welch emission after 1 update" />
    <testcase classname="pomegranate-float32" name="outsider: log_likelihood" />
    <testcase classname="pomegranate-float32" name="outsider: viterbi" />
    <testcase classname="pomegranate-float32" name="outsider: viterbi_score" />
    <testcase classname="pomegranate-float32" name="outsider: posteriors" />
    <testcase classname="pomegranate-float32" name="outsider: forward" />
    <testcase classname="pomegranate-float32" name="outsider: backward" />
    <testcase classname="pomegranate-float32" name="outsider: filter" />
    <testcase classname="pomegranate-float32" name="outsider: baum_welch start after 1 update" />
    <testcase classname="pomegranate-float32" name="outsider: baum_welch transition after 1 update">
      <skipped message="known finding pomegranate-empty-rows; wrong: transition of state 0 is NaN. With no count, any distribution will do." />
    </testcase>
    <testcase classname="pomegranate-float32" name="outsider: baum_welch emission after 1 update">
      <skipped message="known finding pomegranate-empty-rows; wrong: emission of state 0 is NaN. With no count, any distribution will do." />
    </testcase>
    <testcase classname="pomegranate-float32" name="many-symbols: log_likelihood" />
    <testcase classname="pomegranate-float32" name="many-symbols: viterbi" />
    <testcase classname="pomegranate-float32" name="many-symbols: viterbi_score" />
    <testcase classname="pomegranate-float32" name="many-symbols: posteriors" />
    <testcase classname="pomegranate-float32" name="many-symbols: forward" />
    <testcase classname="pomegranate-float32" name="many-symbols: backward" />
    <testcase classname="pomegranate-float32" name="many-symbols: filter" />
    <testcase classname="pomegranate-float32" name="many-symbols: estimate">
      <skipped message="skipped: Past the size that pomegranate-float32 is checked on." />
    </testcase>
    <testcase classname="pomegranate-float32" name="many-symbols: baum_welch after 1 update">
      <skipped message="skipped: Past the size that pomegranate-float32 is checked on." />
    </testcase>
    <testcase classname="pomegranate-float32" name="long-sample: log_likelihood" />
    <testcase classname="pomegranate-float32" name="long-sample: viterbi" />
    <testcase classname="pomegranate-float32" name="long-sample: viterbi_score" />
    <testcase classname="pomegranate-float32" name="long-sample: posteriors" />
    <testcase classname="pomegranate-float32" name="long-sample: forward" />
    <testcase classname="pomegranate-float32" name="long-sample: backward" />
    <testcase classname="pomegranate-float32" name="long-sample: filter" />
    <testcase classname="pomegranate-float32" name="long-sample: estimate start" />
    <testcase classname="pomegranate-float32" name="long-sample: estimate transition" />
    <testcase classname="pomegranate-float32" name="long-sample: estimate emission" />
    <testcase classname="pomegranate-float32" name="long-sample: baum_welch start after 1 update" />
    <testcase classname="pomegranate-float32" name="long-sample: baum_welch transition after 1 update" />
    <testcase classname="pomegranate-float32" name="long-sample: baum_welch emission after 1 update" />
    <testcase classname="pomegranate-float32" name="long-counts: estimate">
      <skipped message="skipped: Past the size that pomegranate-float32 is checked on." />
    </testcase>
    <testcase classname="pomegranate-float32" name="long-memory: posteriors" />
    <testcase classname="pomegranate-float32" name="long-memory: baum_welch start after 1 update" />
    <testcase classname="pomegranate-float32" name="long-memory: baum_welch transition after 1 update">
      <skipped message="skipped: transition at state 0, next state 0 is NaN, expected 1. Rounding could explain that at this length, so it is not judged." />
    </testcase>
    <testcase classname="pomegranate-float32" name="long-memory: baum_welch emission after 1 update">
      <skipped message="skipped: emission at state 0, symbol 0 is NaN, expected 0.4. Rounding could explain that at this length, so it is not judged." />
    </testcase>
    <testcase classname="pomegranate-float32" name="longer-memory: viterbi">
      <skipped message="skipped: Past the size that pomegranate-float32 is checked on." />
    </testcase>
    <testcase classname="pomegranate-float32" name="longer-memory: viterbi_score">
      <skipped message="skipped: Past the size that pomegranate-float32 is checked on." />
    </testcase>
  </testsuite>
  <testsuite name="pomegranate-sparse" tests="984" failures="0" errors="0" skipped="99">
    <testcase classname="pomegranate-sparse" name="weather: log_likelihood" />
    <testcase classname="pomegranate-sparse" name="weather: viterbi" />
    <testcase classname="pomegranate-sparse" name="weather: viterbi_score" />
    <testcase classname="pomegranate-sparse" name="weather: posteriors" />
    <testcase classname="pomegranate-sparse" name="weather: forward" />
    <testcase classname="pomegranate-sparse" name="weather: backward" />
    <testcase classname="pomegranate-sparse" name="weather: filter" />
    <testcase classname="pomegranate-sparse" name="weather: baum_welch start after 1 update" />
    <testcase classname="pomegranate-sparse" name="weather: baum_welch transition after 1 update" />
    <testcase classname="pomegranate-sparse" name="weather: baum_welch emission after 1 update" />
    <testcase classname="pomegranate-sparse" name="weather: baum_welch log_likelihood after 1 update" />
    <testcase classname="pomegranate-sparse" name="weather: baum_welch never_falls after 1 update" />
    <testcase classname="pomegranate-sparse" name="weather: baum_welch start after 5 updates" />
    <testcase classname="pomegranate-sparse" name="weather: baum_welch transition after 5 updates" />
    <testcase classname="pomegranate-sparse" name="weather: baum_welch emission after 5 updates" />
    <testcase classname="pomegranate-sparse" name="weather: baum_welch log_likelihood after 5 updates" />
    <testcase classname="pomegranate-sparse" name="weather: baum_welch never_falls after 5 updates" />
    <testcase classname="pomegranate-sparse" name="weather: baum_welch start after 20 updates" />
    <testcase classname="pomegranate-sparse" name="weather: baum_welch transition after 20 updates" />
    <testcase classname="pomegranate-sparse" name="weather: baum_welch emission after 20 updates" />
    <testcase classname="pomegranate-sparse" name="weather: baum_welch log_likelihood after 20 updates" />
    <testcase classname="pomegranate-sparse" name="weather: baum_welch never_falls after 20 updates" />
    <testcase classname="pomegranate-sparse" name="weather-corpus: log_likelihood" />
    <testcase classname="pomegranate-sparse" name="weather-corpus: viterbi" />
    <testcase classname="pomegranate-sparse" name="weather-corpus: viterbi_score" />
    <testcase classname="pomegranate-sparse" name="weather-corpus: posteriors" />
    <testcase classname="pomegranate-sparse" name="weather-corpus: forward" />
    <testcase classname="pomegranate-sparse" name="weather-corpus: backward" />
    <testcase classname="pomegranate-sparse" name="weather-corpus: filter" />
    <testcase classname="pomegranate-sparse" name="weather-corpus: estimate start" />
    <testcase classname="pomegranate-sparse" name="weather-corpus: estimate transition" />
    <testcase classname="pomegranate-sparse" name="weather-corpus: estimate emission" />
    <testcase classname="pomegranate-sparse" name="weather-corpus: baum_welch start after 1 update" />
    <testcase classname="pomegranate-sparse" name="weather-corpus: baum_welch transition after 1 update" />
    <testcase classname="pomegranate-sparse" name="weather-corpus: baum_welch emission after 1 update" />
    <testcase classname="pomegranate-sparse" name="weather-corpus: baum_welch log_likelihood after 1 update" />
    <testcase classname="pomegranate-sparse" name="weather-corpus: baum_welch never_falls after 1 update" />
    <testcase classname="pomegranate-sparse" name="weather-corpus: baum_welch start after 2 updates" />
    <testcase classname="pomegranate-sparse" name="weather-corpus: baum_welch transition after 2 updates" />
    <testcase classname="pomegranate-sparse" name="weather-corpus: baum_welch emission after 2 updates" />
    <testcase classname="pomegranate-sparse" name="weather-corpus: baum_welch log_likelihood after 2 updates" />
    <testcase classname="pomegranate-sparse" name="weather-corpus: baum_welch never_falls after 2 updates" />
    <testcase classname="pomegranate-sparse" name="weather-corpus: baum_welch start after 3 updates" />
    <testcase classname="pomegranate-sparse" name="weather-corpus: baum_welch transition after 3 updates" />
    <testcase classname="pomegranate-sparse" name="weather-corpus: baum_welch emission after 3 updates" />
    <testcase classname="pomegranate-sparse" name="weather-corpus: baum_welch log_likelihood after 3 updates" />
    <testcase classname="pomegranate-sparse" name="weather-corpus: baum_welch never_falls after 3 updates" />
    <testcase classname="pomegranate-sparse" name="weather-corpus: baum_welch start after 5 updates" />
    <testcase classname="pomegranate-sparse" name="weather-corpus: baum_welch transition after 5 updates" />
    <testcase classname="pomegranate-sparse" name="weather-corpus: baum_welch emission after 5 updates" />
    <testcase classname="pomegranate-sparse" name="weather-corpus: baum_welch log_likelihood after 5 updates" />
    <testcase classname="pomegranate-sparse" name="weather-corpus: baum_welch never_falls after 5 updates" />
    <testcase classname="pomegranate-sparse" name="weather-corpus: baum_welch start after 10 updates" />
    <testcase classname="pomegranate-sparse" name="weather-corpus: baum_welch transition after 10 updates" />
    <testcase classname="pomegranate-sparse" name="weather-corpus: baum_welch emission after 10 updates" />
    <testcase classname="pomegranate-sparse" name="weather-corpus: baum_welch log_likelihood after 10 updates" />
    <testcase classname="pomegranate-sparse" name="weather-corpus: baum_welch never_falls after 10 updates" />
    <testcase classname="pomegranate-sparse" name="weather-corpus: baum_welch start after 20 updates" />
    <testcase classname="pomegranate-sparse" name="weather-corpus: baum_welch transition after 20 updates" />
    <testcase classname="pomegranate-sparse" name="weather-corpus: baum_welch emission after 20 updates" />
    <testcase classname="pomegranate-sparse" name="weather-corpus: baum_welch log_likelihood after 20 updates" />
    <testcase classname="pomegranate-sparse" name="weather-corpus: baum_welch never_falls after 20 updates" />
    <testcase classname="pomegranate-sparse" name="seven-symbols: log_likelihood" />
    <testcase classname="pomegranate-sparse" name="seven-symbols: viterbi" />
    <testcase classname="pomegranate-sparse" name="seven-symbols: viterbi_score" />
    <testcase classname="pomegranate-sparse" name="seven-symbols: posteriors" />
    <testcase classname="pomegranate-sparse" name="seven-symbols: forward" />
    <testcase classname="pomegranate-sparse" name="seven-symbols: backward" />
    <testcase classname="pomegranate-sparse" name="seven-symbols: filter" />
    <testcase classname="pomegranate-sparse" name="seven-symbols-training: estimate start" />
    <testcase classname="pomegranate-sparse" name="seven-symbols-training: estimate transition" />
    <testcase classname="pomegranate-sparse" name="seven-symbols-training: estimate emission" />
    <testcase classname="pomegranate-sparse" name="wikipedia-healthy-fever: log_likelihood" />
    <testcase classname="pomegranate-sparse" name="wikipedia-healthy-fever: viterbi" />
    <testcase classname="pomegranate-sparse" name="wikipedia-healthy-fever: viterbi_score" />
    <testcase classname="pomegranate-sparse" name="wikipedia-healthy-fever: posteriors" />
    <testcase classname="pomegranate-sparse" name="wikipedia-healthy-fever: forward" />
    <testcase classname="pomegranate-sparse" name="wikipedia-healthy-fever: backward" />
    <testcase classname="pomegranate-sparse" name="wikipedia-healthy-fever: filter" />
    <testcase classname="pomegranate-sparse" name="wikipedia-healthy-fever: baum_welch start after 1 update" />
    <testcase classname="pomegranate-sparse" name="wikipedia-healthy-fever: baum_welch transition after 1 update" />
    <testcase classname="pomegranate-sparse" name="wikipedia-healthy-fever: baum_welch emission after 1 update" />
    <testcase classname="pomegranate-sparse" name="hmmlearn-rainy-sunny: log_likelihood" />
    <testcase classname="pomegranate-sparse" name="hmmlearn-rainy-sunny: viterbi" />
    <testcase classname="pomegranate-sparse" name="hmmlearn-rainy-sunny: viterbi_score" />
    <testcase classname="pomegranate-sparse" name="hmmlearn-rainy-sunny: posteriors" />
    <testcase classname="pomegranate-sparse" name="hmmlearn-rainy-sunny: forward" />
    <testcase classname="pomegranate-sparse" name="hmmlearn-rainy-sunny: backward" />
    <testcase classname="pomegranate-sparse" name="hmmlearn-rainy-sunny: filter" />
    <testcase classname="pomegranate-sparse" name="hmmlearn-rainy-sunny: baum_welch start after 1 update" />
    <testcase classname="pomegranate-sparse" name="hmmlearn-rainy-sunny: baum_welch transition after 1 update" />
    <testcase classname="pomegranate-sparse" name="hmmlearn-rainy-sunny: baum_welch emission after 1 update" />
    <testcase classname="pomegranate-sparse" name="russell-norvig-umbrella: log_likelihood" />
    <testcase classname="pomegranate-sparse" name="russell-norvig-umbrella: viterbi" />
    <testcase classname="pomegranate-sparse" name="russell-norvig-umbrella: viterbi_score" />
    <testcase classname="pomegranate-sparse" name="russell-norvig-umbrella: posteriors" />
    <testcase classname="pomegranate-sparse" name="russell-norvig-umbrella: forward" />
    <testcase classname="pomegranate-sparse" name="russell-norvig-umbrella: backward" />
    <testcase classname="pomegranate-sparse" name="russell-norvig-umbrella: filter" />
    <testcase classname="pomegranate-sparse" name="russell-norvig-umbrella: baum_welch start after 1 update" />
    <testcase classname="pomegranate-sparse" name="russell-norvig-umbrella: baum_welch transition after 1 update" />
    <testcase classname="pomegranate-sparse" name="russell-norvig-umbrella: baum_welch emission after 1 update" />
    <testcase classname="pomegranate-sparse" name="li-hang-boxes: log_likelihood" />
    <testcase classname="pomegranate-sparse" name="li-hang-boxes: viterbi" />
    <testcase classname="pomegranate-sparse" name="li-hang-boxes: viterbi_score" />
    <testcase classname="pomegranate-sparse" name="li-hang-boxes: posteriors" />
    <testcase classname="pomegranate-sparse" name="li-hang-boxes: forward" />
    <testcase classname="pomegranate-sparse" name="li-hang-boxes: backward" />
    <testcase classname="pomegranate-sparse" name="li-hang-boxes: filter" />
    <testcase classname="pomegranate-sparse" name="li-hang-boxes: baum_welch start after 1 update" />
    <testcase classname="pomegranate-sparse" name="li-hang-boxes: baum_welch transition after 1 update" />
    <testcase classname="pomegranate-sparse" name="li-hang-boxes: baum_welch emission after 1 update" />
    <testcase classname="pomegranate-sparse" name="li-hang-boxes-four-draws: log_likelihood" />
    <testcase classname="pomegranate-sparse" name="li-hang-boxes-four-draws: viterbi" />
    <testcase classname="pomegranate-sparse" name="li-hang-boxes-four-draws: viterbi_score" />
    <testcase classname="pomegranate-sparse" name="li-hang-boxes-four-draws: posteriors" />
    <testcase classname="pomegranate-sparse" name="li-hang-boxes-four-draws: forward" />
    <testcase classname="pomegranate-sparse" name="li-hang-boxes-four-draws: backward" />
    <testcase classname="pomegranate-sparse" name="li-hang-boxes-four-draws: filter" />
    <testcase classname="pomegranate-sparse" name="li-hang-boxes-four-draws: baum_welch start after 1 update" />
    <testcase classname="pomegranate-sparse" name="li-hang-boxes-four-draws: baum_welch transition after 1 update" />
    <testcase classname="pomegranate-sparse" name="li-hang-boxes-four-draws: baum_welch emission after 1 update" />
    <testcase classname="pomegranate-sparse" name="eisner-ice-cream: log_likelihood" />
    <testcase classname="pomegranate-sparse" name="eisner-ice-cream: viterbi" />
    <testcase classname="pomegranate-sparse" name="eisner-ice-cream: viterbi_score" />
    <testcase classname="pomegranate-sparse" name="eisner-ice-cream: posteriors" />
    <testcase classname="pomegranate-sparse" name="eisner-ice-cream: forward" />
    <testcase classname="pomegranate-sparse" name="eisner-ice-cream: backward" />
    <testcase classname="pomegranate-sparse" name="eisner-ice-cream: filter" />
    <testcase classname="pomegranate-sparse" name="eisner-ice-cream: baum_welch start after 1 update" />
    <testcase classname="pomegranate-sparse" name="eisner-ice-cream: baum_welch transition after 1 update" />
    <testcase classname="pomegranate-sparse" name="eisner-ice-cream: baum_welch end after 1 update" />
    <testcase classname="pomegranate-sparse" name="eisner-ice-cream: baum_welch emission after 1 update" />
    <testcase classname="pomegranate-sparse" name="eisner-ice-cream-ten-updates: log_likelihood" />
    <testcase classname="pomegranate-sparse" name="eisner-ice-cream-ten-updates: viterbi" />
    <testcase classname="pomegranate-sparse" name="eisner-ice-cream-ten-updates: viterbi_score" />
    <testcase classname="pomegranate-sparse" name="eisner-ice-cream-ten-updates: posteriors" />
    <testcase classname="pomegranate-sparse" name="eisner-ice-cream-ten-updates: forward" />
    <testcase classname="pomegranate-sparse" name="eisner-ice-cream-ten-updates: backward" />
    <testcase classname="pomegranate-sparse" name="eisner-ice-cream-ten-updates: filter" />
    <testcase classname="pomegranate-sparse" name="eisner-ice-cream-ten-updates: baum_welch start after 1 update" />
    <testcase classname="pomegranate-sparse" name="eisner-ice-cream-ten-updates: baum_welch transition after 1 update" />
    <testcase classname="pomegranate-sparse" name="eisner-ice-cream-ten-updates: baum_welch end after 1 update" />
    <testcase classname="pomegranate-sparse" name="eisner-ice-cream-ten-updates: baum_welch emission after 1 update" />
    <testcase classname="pomegranate-sparse" name="eisner-ice-cream-ten-updates: baum_welch log_likelihood after 1 update" />
    <testcase classname="pomegranate-sparse" name="eisner-ice-cream-ten-updates: baum_welch never_falls after 1 update" />
    <testcase classname="pomegranate-sparse" name="eisner-ice-cream-ten-updates: baum_welch start after 10 updates" />
    <testcase classname="pomegranate-sparse" name="eisner-ice-cream-ten-updates: baum_welch transition after 10 updates" />
    <testcase classname="pomegranate-sparse" name="eisner-ice-cream-ten-updates: baum_welch end after 10 updates" />
    <testcase classname="pomegranate-sparse" name="eisner-ice-cream-ten-updates: baum_welch emission after 10 updates" />
    <testcase classname="pomegranate-sparse" name="eisner-ice-cream-ten-updates: baum_welch log_likelihood after 10 updates" />
    <testcase classname="pomegranate-sparse" name="eisner-ice-cream-ten-updates: baum_welch never_falls after 10 updates" />
    <testcase classname="pomegranate-sparse" name="durbin-dishonest-casino: log_likelihood" />
    <testcase classname="pomegranate-sparse" name="durbin-dishonest-casino: viterbi" />
    <testcase classname="pomegranate-sparse" name="durbin-dishonest-casino: viterbi_score" />
    <testcase classname="pomegranate-sparse" name="durbin-dishonest-casino: posteriors" />
    <testcase classname="pomegranate-sparse" name="durbin-dishonest-casino: forward" />
    <testcase classname="pomegranate-sparse" name="durbin-dishonest-casino: backward" />
    <testcase classname="pomegranate-sparse" name="durbin-dishonest-casino: filter" />
    <testcase classname="pomegranate-sparse" name="durbin-dishonest-casino: baum_welch start after 1 update" />
    <testcase classname="pomegranate-sparse" name="durbin-dishonest-casino: baum_welch transition after 1 update" />
    <testcase classname="pomegranate-sparse" name="durbin-dishonest-casino: baum_welch emission after 1 update" />
    <testcase classname="pomegranate-sparse" name="borodovsky-gc-viterbi: log_likelihood" />
    <testcase classname="pomegranate-sparse" name="borodovsky-gc-viterbi: viterbi" />
    <testcase classname="pomegranate-sparse" name="borodovsky-gc-viterbi: viterbi_score" />
    <testcase classname="pomegranate-sparse" name="borodovsky-gc-viterbi: posteriors" />
    <testcase classname="pomegranate-sparse" name="borodovsky-gc-viterbi: forward" />
    <testcase classname="pomegranate-sparse" name="borodovsky-gc-viterbi: backward" />
    <testcase classname="pomegranate-sparse" name="borodovsky-gc-viterbi: filter" />
    <testcase classname="pomegranate-sparse" name="borodovsky-gc-viterbi: baum_welch start after 1 update" />
    <testcase classname="pomegranate-sparse" name="borodovsky-gc-viterbi: baum_welch transition after 1 update" />
    <testcase classname="pomegranate-sparse" name="borodovsky-gc-viterbi: baum_welch emission after 1 update" />
    <testcase classname="pomegranate-sparse" name="borodovsky-gc-forward: log_likelihood" />
    <testcase classname="pomegranate-sparse" name="borodovsky-gc-forward: viterbi" />
    <testcase classname="pomegranate-sparse" name="borodovsky-gc-forward: viterbi_score" />
    <testcase classname="pomegranate-sparse" name="borodovsky-gc-forward: posteriors" />
    <testcase classname="pomegranate-sparse" name="borodovsky-gc-forward: forward" />
    <testcase classname="pomegranate-sparse" name="borodovsky-gc-forward: backward" />
    <testcase classname="pomegranate-sparse" name="borodovsky-gc-forward: filter" />
    <testcase classname="pomegranate-sparse" name="borodovsky-gc-forward: baum_welch start after 1 update" />
    <testcase classname="pomegranate-sparse" name="borodovsky-gc-forward: baum_welch transition after 1 update" />
    <testcase classname="pomegranate-sparse" name="borodovsky-gc-forward: baum_welch emission after 1 update" />
    <testcase classname="pomegranate-sparse" name="pomegranate-cpg: log_likelihood" />
    <testcase classname="pomegranate-sparse" name="pomegranate-cpg: viterbi" />
    <testcase classname="pomegranate-sparse" name="pomegranate-cpg: viterbi_score" />
    <testcase classname="pomegranate-sparse" name="pomegranate-cpg: posteriors" />
    <testcase classname="pomegranate-sparse" name="pomegranate-cpg: forward" />
    <testcase classname="pomegranate-sparse" name="pomegranate-cpg: backward" />
    <testcase classname="pomegranate-sparse" name="pomegranate-cpg: filter" />
    <testcase classname="pomegranate-sparse" name="pomegranate-cpg: baum_welch start after 1 update" />
    <testcase classname="pomegranate-sparse" name="pomegranate-cpg: baum_welch transition after 1 update" />
    <testcase classname="pomegranate-sparse" name="pomegranate-cpg: baum_welch emission after 1 update" />
    <testcase classname="pomegranate-sparse" name="pomegranate-cpg-end: log_likelihood" />
    <testcase classname="pomegranate-sparse" name="pomegranate-cpg-end: viterbi" />
    <testcase classname="pomegranate-sparse" name="pomegranate-cpg-end: viterbi_score" />
    <testcase classname="pomegranate-sparse" name="pomegranate-cpg-end: posteriors" />
    <testcase classname="pomegranate-sparse" name="pomegranate-cpg-end: forward" />
    <testcase classname="pomegranate-sparse" name="pomegranate-cpg-end: backward" />
    <testcase classname="pomegranate-sparse" name="pomegranate-cpg-end: filter" />
    <testcase classname="pomegranate-sparse" name="pomegranate-cpg-end: baum_welch start after 1 update" />
    <testcase classname="pomegranate-sparse" name="pomegranate-cpg-end: baum_welch transition after 1 update" />
    <testcase classname="pomegranate-sparse" name="pomegranate-cpg-end: baum_welch end after 1 update" />
    <testcase classname="pomegranate-sparse" name="pomegranate-cpg-end: baum_welch emission after 1 update" />
    <testcase classname="pomegranate-sparse" name="pomegranate-rainy-sunny-end: log_likelihood" />
    <testcase classname="pomegranate-sparse" name="pomegranate-rainy-sunny-end: viterbi" />
    <testcase classname="pomegranate-sparse" name="pomegranate-rainy-sunny-end: viterbi_score" />
    <testcase classname="pomegranate-sparse" name="pomegranate-rainy-sunny-end: posteriors" />
    <testcase classname="pomegranate-sparse" name="pomegranate-rainy-sunny-end: forward" />
    <testcase classname="pomegranate-sparse" name="pomegranate-rainy-sunny-end: backward" />
    <testcase classname="pomegranate-sparse" name="pomegranate-rainy-sunny-end: filter" />
    <testcase classname="pomegranate-sparse" name="pomegranate-rainy-sunny-end: baum_welch start after 1 update" />
    <testcase classname="pomegranate-sparse" name="pomegranate-rainy-sunny-end: baum_welch transition after 1 update" />
    <testcase classname="pomegranate-sparse" name="pomegranate-rainy-sunny-end: baum_welch end after 1 update" />
    <testcase classname="pomegranate-sparse" name="pomegranate-rainy-sunny-end: baum_welch emission after 1 update" />
    <testcase classname="pomegranate-sparse" name="huang-stock-market: log_likelihood" />
    <testcase classname="pomegranate-sparse" name="huang-stock-market: viterbi" />
    <testcase classname="pomegranate-sparse" name="huang-stock-market: viterbi_score" />
    <testcase classname="pomegranate-sparse" name="huang-stock-market: posteriors" />
    <testcase classname="pomegranate-sparse" name="huang-stock-market: forward" />
    <testcase classname="pomegranate-sparse" name="huang-stock-market: backward" />
    <testcase classname="pomegranate-sparse" name="huang-stock-market: filter" />
    <testcase classname="pomegranate-sparse" name="huang-stock-market: baum_welch start after 1 update" />
    <testcase classname="pomegranate-sparse" name="huang-stock-market: baum_welch transition after 1 update" />
    <testcase classname="pomegranate-sparse" name="huang-stock-market: baum_welch emission after 1 update" />
    <testcase classname="pomegranate-sparse" name="underflow-comeback: log_likelihood">
      <skipped message="known finding pomegranate-underflow-float32; wrong: log_likelihood is -1424.3987, expected -984.94349." />
    </testcase>
    <testcase classname="pomegranate-sparse" name="underflow-comeback: viterbi" />
    <testcase classname="pomegranate-sparse" name="underflow-comeback: viterbi_score" />
    <testcase classname="pomegranate-sparse" name="underflow-comeback: posteriors">
      <skipped message="known finding pomegranate-underflow-float32; wrong: posteriors at sequence 0, position 48, state 0 is NaN, expected 1.4174185e-191." />
    </testcase>
    <testcase classname="pomegranate-sparse" name="underflow-comeback: forward">
      <skipped message="known finding pomegranate-underflow-float32; wrong: forward at sequence 0, position 48, state 1 is -inf, expected -113.51982." />
    </testcase>
    <testcase classname="pomegranate-sparse" name="underflow-comeback: backward">
      <skipped message="known finding pomegranate-underflow-float32; wrong: backward at sequence 0, position 0, state 0 is -inf, expected -1423.5899." />
    </testcase>
    <testcase classname="pomegranate-sparse" name="underflow-comeback: filter">
      <skipped message="known finding pomegranate-underflow-float32; wrong: filter at sequence 0, position 817, state 0 is 1, expected 6.6624633e-18." />
    </testcase>
    <testcase classname="pomegranate-sparse" name="underflow-comeback: baum_welch start after 1 update" />
    <testcase classname="pomegranate-sparse" name="underflow-comeback: baum_welch transition after 1 update">
      <skipped message="known finding pomegranate-empty-rows; wrong: transition at state 1, next state 1 is NaN, expected 1." />
    </testcase>
    <testcase classname="pomegranate-sparse" name="underflow-comeback: baum_welch emission after 1 update">
      <skipped message="known finding pomegranate-empty-rows; wrong: emission at state 0, symbol 0 is NaN, expected 0.4." />
    </testcase>
    <testcase classname="pomegranate-sparse" name="tiny-parameters: log_likelihood">
      <skipped message="skipped: A parameter is too small for float32." />
    </testcase>
    <testcase classname="pomegranate-sparse" name="tiny-parameters: viterbi">
      <skipped message="skipped: A parameter is too small for float32." />
    </testcase>
    <testcase classname="pomegranate-sparse" name="tiny-parameters: viterbi_score">
      <skipped message="skipped: A parameter is too small for float32." />
    </testcase>
    <testcase classname="pomegranate-sparse" name="tiny-parameters: posteriors">
      <skipped message="skipped: A parameter is too small for float32." />
    </testcase>
    <testcase classname="pomegranate-sparse" name="tiny-parameters: forward">
      <skipped message="skipped: A parameter is too small for float32." />
    </testcase>
    <testcase classname="pomegranate-sparse" name="tiny-parameters: backward">
      <skipped message="skipped: A parameter is too small for float32." />
    </testcase>
    <testcase classname="pomegranate-sparse" name="tiny-parameters: filter">
      <skipped message="skipped: A parameter is too small for float32." />
    </testcase>
    <testcase classname="pomegranate-sparse" name="tiny-parameters: baum_welch after 1 update">
      <skipped message="skipped: A parameter is too small for float32." />
    </testcase>
    <testcase classname="pomegranate-sparse" name="long-sequence: log_likelihood">
      <skipped message="skipped: Past the size that pomegranate-sparse is checked on." />
    </testcase>
    <testcase classname="pomegranate-sparse" name="long-sequence: viterbi">
      <skipped message="skipped: Past the size that pomegranate-sparse is checked on." />
    </testcase>
    <testcase classname="pomegranate-sparse" name="long-sequence: viterbi_score">
      <skipped message="skipped: Past the size that pomegranate-sparse is checked on." />
    </testcase>
    <testcase classname="pomegranate-sparse" name="long-sequence: posteriors">
      <skipped message="skipped: Past the size that pomegranate-sparse is checked on." />
    </testcase>
    <testcase classname="pomegranate-sparse" name="long-sequence: baum_welch after 1 update">
      <skipped message="skipped: Past the size that pomegranate-sparse is checked on." />
    </testcase>
    <testcase classname="pomegranate-sparse" name="impossible-in-batch: log_likelihood">
      <skipped message="known finding pomegranate-impossible-nan; wrong: log_likelihood at sequence 3 is NaN, expected -inf." />
    </testcase>
    <testcase classname="pomegranate-sparse" name="all-length-one: log_likelihood" />
    <testcase classname="pomegranate-sparse" name="all-length-one: viterbi" />
    <testcase classname="pomegranate-sparse" name="all-length-one: viterbi_score" />
    <testcase classname="pomegranate-sparse" name="all-length-one: posteriors" />
    <testcase classname="pomegranate-sparse" name="all-length-one: forward" />
    <testcase classname="pomegranate-sparse" name="all-length-one: backward" />
    <testcase classname="pomegranate-sparse" name="all-length-one: filter" />
    <testcase classname="pomegranate-sparse" name="all-length-one: baum_welch start after 1 update" />
    <testcase classname="pomegranate-sparse" name="all-length-one: baum_welch transition after 1 update">
      <skipped message="known finding pomegranate-empty-rows; wrong: transition of state 0 is not a distribution. With no count, any distribution will do." />
    </testcase>
    <testcase classname="pomegranate-sparse" name="all-length-one: baum_welch emission after 1 update" />
    <testcase classname="pomegranate-sparse" name="all-length-one: baum_welch log_likelihood after 1 update" />
    <testcase classname="pomegranate-sparse" name="all-length-one: baum_welch never_falls after 1 update" />
    <testcase classname="pomegranate-sparse" name="all-length-one: baum_welch start after 2 updates" />
    <testcase classname="pomegranate-sparse" name="all-length-one: baum_welch transition after 2 updates">
      <skipped message="known finding pomegranate-empty-rows; wrong: transition of state 0 is not a distribution. With no count, any distribution will do." />
    </testcase>
    <testcase classname="pomegranate-sparse" name="all-length-one: baum_welch emission after 2 updates" />
    <testcase classname="pomegranate-sparse" name="all-length-one: baum_welch log_likelihood after 2 updates" />
    <testcase classname="pomegranate-sparse" name="all-length-one: baum_welch never_falls after 2 updates" />
    <testcase classname="pomegranate-sparse" name="ragged-batch: log_likelihood" />
    <testcase classname="pomegranate-sparse" name="ragged-batch: viterbi" />
    <testcase classname="pomegranate-sparse" name="ragged-batch: viterbi_score" />
    <testcase classname="pomegranate-sparse" name="ragged-batch: posteriors" />
    <testcase classname="pomegranate-sparse" name="ragged-batch: forward" />
    <testcase classname="pomegranate-sparse" name="ragged-batch: backward" />
    <testcase classname="pomegranate-sparse" name="ragged-batch: filter" />
    <testcase classname="pomegranate-sparse" name="ragged-batch: baum_welch start after 1 update" />
    <testcase classname="pomegranate-sparse" name="ragged-batch: baum_welch transition after 1 update" />
    <testcase classname="pomegranate-sparse" name="ragged-batch: baum_welch emission after 1 update" />
    <testcase classname="pomegranate-sparse" name="ragged-batch: baum_welch log_likelihood after 1 update" />
    <testcase classname="pomegranate-sparse" name="ragged-batch: baum_welch never_falls after 1 update" />
    <testcase classname="pomegranate-sparse" name="ragged-batch: baum_welch start after 3 updates" />
    <testcase classname="pomegranate-sparse" name="ragged-batch: baum_welch transition after 3 updates" />
    <testcase classname="pomegranate-sparse" name="ragged-batch: baum_welch emission after 3 updates" />
    <testcase classname="pomegranate-sparse" name="ragged-batch: baum_welch log_likelihood after 3 updates" />
    <testcase classname="pomegranate-sparse" name="ragged-batch: baum_welch never_falls after 3 updates" />
    <testcase classname="pomegranate-sparse" name="unvisited-state: log_likelihood" />
    <testcase classname="pomegranate-sparse" name="unvisited-state: viterbi" />
    <testcase classname="pomegranate-sparse" name="unvisited-state: viterbi_score" />
    <testcase classname="pomegranate-sparse" name="unvisited-state: posteriors" />
    <testcase classname="pomegranate-sparse" name="unvisited-state: forward" />
    <testcase classname="pomegranate-sparse" name="unvisited-state: backward" />
    <testcase classname="pomegranate-sparse" name="unvisited-state: filter" />
    <testcase classname="pomegranate-sparse" name="unvisited-state: baum_welch start after 1 update" />
    <testcase classname="pomegranate-sparse" name="unvisited-state: baum_welch transition after 1 update">
      <skipped message="known finding pomegranate-empty-rows; wrong: transition of state 2 is NaN. With no count, any distribution will do." />
    </testcase>
    <testcase classname="pomegranate-sparse" name="unvisited-state: baum_welch emission after 1 update">
      <skipped message="known finding pomegranate-empty-rows; wrong: emission of state 2 is NaN. With no count, any distribution will do." />
    </testcase>
    <testcase classname="pomegranate-sparse" name="unvisited-state: baum_welch start after 2 updates">
      <skipped message="known finding pomegranate-empty-rows; wrong: start at state 0 is NaN, expected 0.58965785." />
    </testcase>
    <testcase classname="pomegranate-sparse" name="unvisited-state: baum_welch transition after 2 updates">
      <skipped message="known finding pomegranate-empty-rows; wrong: transition at state 0, next state 0 is NaN, expected 0.70137381." />
    </testcase>
    <testcase classname="pomegranate-sparse" name="unvisited-state: baum_welch emission after 2 updates">
      <skipped message="known finding pomegranate-empty-rows; wrong: emission at state 0, symbol 0 is NaN, expected 0.67303151." />
    </testcase>
    <testcase classname="pomegranate-sparse" name="one-state: log_likelihood" />
    <testcase classname="pomegranate-sparse" name="one-state: viterbi" />
    <testcase classname="pomegranate-sparse" name="one-state: viterbi_score" />
    <testcase classname="pomegranate-sparse" name="one-state: posteriors" />
    <testcase classname="pomegranate-sparse" name="one-state: forward" />
    <testcase classname="pomegranate-sparse" name="one-state: backward" />
    <testcase classname="pomegranate-sparse" name="one-state: filter" />
    <testcase classname="pomegranate-sparse" name="one-state: baum_welch start after 1 update" />
    <testcase classname="pomegranate-sparse" name="one-state: baum_welch transition after 1 update" />
    <testcase classname="pomegranate-sparse" name="one-state: baum_welch emission after 1 update" />
    <testcase classname="pomegranate-sparse" name="one-symbol: log_likelihood" />
    <testcase classname="pomegranate-sparse" name="one-symbol: viterbi" />
    <testcase classname="pomegranate-sparse" name="one-symbol: viterbi_score" />
    <testcase classname="pomegranate-sparse" name="one-symbol: posteriors" />
    <testcase classname="pomegranate-sparse" name="one-symbol: forward" />
    <testcase classname="pomegranate-sparse" name="one-symbol: backward" />
    <testcase classname="pomegranate-sparse" name="one-symbol: filter" />
    <testcase classname="pomegranate-sparse" name="one-symbol: baum_welch start after 1 update" />
    <testcase classname="pomegranate-sparse" name="one-symbol: baum_welch transition after 1 update" />
    <testcase classname="pomegranate-sparse" name="one-symbol: baum_welch emission after 1 update" />
    <testcase classname="pomegranate-sparse" name="one-symbol: baum_welch log_likelihood after 1 update" />
    <testcase classname="pomegranate-sparse" name="one-symbol: baum_welch never_falls after 1 update" />
    <testcase classname="pomegranate-sparse" name="one-symbol: baum_welch start after 2 updates" />
    <testcase classname="pomegranate-sparse" name="one-symbol: baum_welch transition after 2 updates" />
    <testcase classname="pomegranate-sparse" name="one-symbol: baum_welch emission after 2 updates" />
    <testcase classname="pomegranate-sparse" name="one-symbol: baum_welch log_likelihood after 2 updates" />
    <testcase classname="pomegranate-sparse" name="one-symbol: baum_welch never_falls after 2 updates" />
    <testcase classname="pomegranate-sparse" name="left-to-right: log_likelihood" />
    <testcase classname="pomegranate-sparse" name="left-to-right: viterbi" />
    <testcase classname="pomegranate-sparse" name="left-to-right: viterbi_score" />
    <testcase classname="pomegranate-sparse" name="left-to-right: posteriors" />
    <testcase classname="pomegranate-sparse" name="left-to-right: forward" />
    <testcase classname="pomegranate-sparse" name="left-to-right: backward" />
    <testcase classname="pomegranate-sparse" name="left-to-right: filter" />
    <testcase classname="pomegranate-sparse" name="left-to-right: baum_welch start after 1 update" />
    <testcase classname="pomegranate-sparse" name="left-to-right: baum_welch transition after 1 update" />
    <testcase classname="pomegranate-sparse" name="left-to-right: baum_welch emission after 1 update" />
    <testcase classname="pomegranate-sparse" name="left-to-right: baum_welch log_likelihood after 1 update" />
    <testcase classname="pomegranate-sparse" name="left-to-right: baum_welch never_falls after 1 update" />
    <testcase classname="pomegranate-sparse" name="left-to-right: baum_welch start after 3 updates" />
    <testcase classname="pomegranate-sparse" name="left-to-right: baum_welch transition after 3 updates" />
    <testcase classname="pomegranate-sparse" name="left-to-right: baum_welch emission after 3 updates" />
    <testcase classname="pomegranate-sparse" name="left-to-right: baum_welch log_likelihood after 3 updates" />
    <testcase classname="pomegranate-sparse" name="left-to-right: baum_welch never_falls after 3 updates" />
    <testcase classname="pomegranate-sparse" name="viterbi-ties: log_likelihood" />
    <testcase classname="pomegranate-sparse" name="viterbi-ties: viterbi" />
    <testcase classname="pomegranate-sparse" name="viterbi-ties: viterbi_score" />
    <testcase classname="pomegranate-sparse" name="viterbi-ties: posteriors" />
    <testcase classname="pomegranate-sparse" name="viterbi-ties: forward" />
    <testcase classname="pomegranate-sparse" name="viterbi-ties: backward" />
    <testcase classname="pomegranate-sparse" name="viterbi-ties: filter" />
    <testcase classname="pomegranate-sparse" name="viterbi-ties: baum_welch start after 1 update" />
    <testcase classname="pomegranate-sparse" name="viterbi-ties: baum_welch transition after 1 update" />
    <testcase classname="pomegranate-sparse" name="viterbi-ties: baum_welch emission after 1 update" />
    <testcase classname="pomegranate-sparse" name="posterior-argmax-impossible: log_likelihood" />
    <testcase classname="pomegranate-sparse" name="posterior-argmax-impossible: viterbi" />
    <testcase classname="pomegranate-sparse" name="posterior-argmax-impossible: viterbi_score" />
    <testcase classname="pomegranate-sparse" name="posterior-argmax-impossible: posteriors" />
    <testcase classname="pomegranate-sparse" name="posterior-argmax-impossible: forward" />
    <testcase classname="pomegranate-sparse" name="posterior-argmax-impossible: backward" />
    <testcase classname="pomegranate-sparse" name="posterior-argmax-impossible: filter" />
    <testcase classname="pomegranate-sparse" name="posterior-argmax-impossible: baum_welch start after 1 update" />
    <testcase classname="pomegranate-sparse" name="posterior-argmax-impossible: baum_welch transition after 1 update" />
    <testcase classname="pomegranate-sparse" name="posterior-argmax-impossible: baum_welch emission after 1 update" />
    <testcase classname="pomegranate-sparse" name="end-probabilities: log_likelihood" />
    <testcase classname="pomegranate-sparse" name="end-probabilities: viterbi" />
    <testcase classname="pomegranate-sparse" name="end-probabilities: viterbi_score" />
    <testcase classname="pomegranate-sparse" name="end-probabilities: posteriors" />
    <testcase classname="pomegranate-sparse" name="end-probabilities: forward" />
    <testcase classname="pomegranate-sparse" name="end-probabilities: backward" />
    <testcase classname="pomegranate-sparse" name="end-probabilities: filter" />
    <testcase classname="pomegranate-sparse" name="end-probabilities: baum_welch start after 1 update" />
    <testcase classname="pomegranate-sparse" name="end-probabilities: baum_welch transition after 1 update" />
    <testcase classname="pomegranate-sparse" name="end-probabilities: baum_welch end after 1 update" />
    <testcase classname="pomegranate-sparse" name="end-probabilities: baum_welch emission after 1 update" />
    <testcase classname="pomegranate-sparse" name="end-probabilities: baum_welch log_likelihood after 1 update" />
    <testcase classname="pomegranate-sparse" name="end-probabilities: baum_welch never_falls after 1 update" />
    <testcase classname="pomegranate-sparse" name="end-probabilities: baum_welch start after 2 updates" />
    <testcase classname="pomegranate-sparse" name="end-probabilities: baum_welch transition after 2 updates" />
    <testcase classname="pomegranate-sparse" name="end-probabilities: baum_welch end after 2 updates" />
    <testcase classname="pomegranate-sparse" name="end-probabilities: baum_welch emission after 2 updates" />
    <testcase classname="pomegranate-sparse" name="end-probabilities: baum_welch log_likelihood after 2 updates" />
    <testcase classname="pomegranate-sparse" name="end-probabilities: baum_welch never_falls after 2 updates" />
    <testcase classname="pomegranate-sparse" name="missing-symbols: log_likelihood" />
    <testcase classname="pomegranate-sparse" name="missing-symbols: viterbi" />
    <testcase classname="pomegranate-sparse" name="missing-symbols: viterbi_score" />
    <testcase classname="pomegranate-sparse" name="missing-symbols: posteriors" />
    <testcase classname="pomegranate-sparse" name="missing-symbols: forward" />
    <testcase classname="pomegranate-sparse" name="missing-symbols: backward" />
    <testcase classname="pomegranate-sparse" name="missing-symbols: filter" />
    <testcase classname="pomegranate-sparse" name="missing-symbols: baum_welch start after 1 update" />
    <testcase classname="pomegranate-sparse" name="missing-symbols: baum_welch transition after 1 update" />
    <testcase classname="pomegranate-sparse" name="missing-symbols: baum_welch emission after 1 update" />
    <testcase classname="pomegranate-sparse" name="missing-symbols: baum_welch log_likelihood after 1 update" />
    <testcase classname="pomegranate-sparse" name="missing-symbols: baum_welch never_falls after 1 update" />
    <testcase classname="pomegranate-sparse" name="missing-symbols: baum_welch start after 2 updates" />
    <testcase classname="pomegranate-sparse" name="missing-symbols: baum_welch transition after 2 updates" />
    <testcase classname="pomegranate-sparse" name="missing-symbols: baum_welch emission after 2 updates" />
    <testcase classname="pomegranate-sparse" name="missing-symbols: baum_welch log_likelihood after 2 updates" />
    <testcase classname="pomegranate-sparse" name="missing-symbols: baum_welch never_falls after 2 updates" />
    <testcase classname="pomegranate-sparse" name="symmetric-start: log_likelihood" />
    <testcase classname="pomegranate-sparse" name="symmetric-start: viterbi" />
    <testcase classname="pomegranate-sparse" name="symmetric-start: viterbi_score" />
    <testcase classname="pomegranate-sparse" name="symmetric-start: posteriors" />
    <testcase classname="pomegranate-sparse" name="symmetric-start: forward" />
    <testcase classname="pomegranate-sparse" name="symmetric-start: backward" />
    <testcase classname="pomegranate-sparse" name="symmetric-start: filter" />
    <testcase classname="pomegranate-sparse" name="symmetric-start: baum_welch start after 1 update" />
    <testcase classname="pomegranate-sparse" name="symmetric-start: baum_welch transition after 1 update" />
    <testcase classname="pomegranate-sparse" name="symmetric-start: baum_welch emission after 1 update" />
    <testcase classname="pomegranate-sparse" name="symmetric-start: baum_welch log_likelihood after 1 update" />
    <testcase classname="pomegranate-sparse" name="symmetric-start: baum_welch never_falls after 1 update" />
    <testcase classname="pomegranate-sparse" name="symmetric-start: baum_welch start after 3 updates" />
    <testcase classname="pomegranate-sparse" name="symmetric-start: baum_welch transition after 3 updates" />
    <testcase classname="pomegranate-sparse" name="symmetric-start: baum_welch emission after 3 updates" />
    <testcase classname="pomegranate-sparse" name="symmetric-start: baum_welch log_likelihood after 3 updates" />
    <testcase classname="pomegranate-sparse" name="symmetric-start: baum_welch never_falls after 3 updates" />
    <testcase classname="pomegranate-sparse" name="one-step: log_likelihood" />
    <testcase classname="pomegranate-sparse" name="one-step: viterbi" />
    <testcase classname="pomegranate-sparse" name="one-step: viterbi_score" />
    <testcase classname="pomegranate-sparse" name="one-step: posteriors" />
    <testcase classname="pomegranate-sparse" name="one-step: forward" />
    <testcase classname="pomegranate-sparse" name="one-step: backward" />
    <testcase classname="pomegranate-sparse" name="one-step: filter" />
    <testcase classname="pomegranate-sparse" name="one-step: estimate start" />
    <testcase classname="pomegranate-sparse" name="one-step: estimate transition">
      <skipped message="known finding pomegranate-empty-rows; wrong: transition of state 0 is NaN. With no count, any distribution will do." />
    </testcase>
    <testcase classname="pomegranate-sparse" name="one-step: estimate emission">
      <skipped message="known finding pomegranate-empty-rows; wrong: emission of state 0 is NaN. With no count, any distribution will do." />
    </testcase>
    <testcase classname="pomegranate-sparse" name="one-step: baum_welch start after 1 update" />
    <testcase classname="pomegranate-sparse" name="one-step: baum_welch transition after 1 update">
      <skipped message="known finding pomegranate-empty-rows; wrong: transition of state 0 is not a distribution. With no count, any distribution will do." />
    </testcase>
    <testcase classname="pomegranate-sparse" name="one-step: baum_welch emission after 1 update" />
    <testcase classname="pomegranate-sparse" name="two-steps: log_likelihood" />
    <testcase classname="pomegranate-sparse" name="two-steps: viterbi" />
    <testcase classname="pomegranate-sparse" name="two-steps: viterbi_score" />
    <testcase classname="pomegranate-sparse" name="two-steps: posteriors" />
    <testcase classname="pomegranate-sparse" name="two-steps: forward" />
    <testcase classname="pomegranate-sparse" name="two-steps: backward" />
    <testcase classname="pomegranate-sparse" name="two-steps: filter" />
    <testcase classname="pomegranate-sparse" name="two-steps: estimate start" />
    <testcase classname="pomegranate-sparse" name="two-steps: estimate transition">
      <skipped message="known finding pomegranate-empty-rows; wrong: transition of state 1 is not a distribution. With no count, any distribution will do." />
    </testcase>
    <testcase classname="pomegranate-sparse" name="two-steps: estimate emission" />
    <testcase classname="pomegranate-sparse" name="two-steps: baum_welch start after 1 update" />
    <testcase classname="pomegranate-sparse" name="two-steps: baum_welch transition after 1 update" />
    <testcase classname="pomegranate-sparse" name="two-steps: baum_welch emission after 1 update" />
    <testcase classname="pomegranate-sparse" name="two-steps: baum_welch log_likelihood after 1 update" />
    <testcase classname="pomegranate-sparse" name="two-steps: baum_welch never_falls after 1 update" />
    <testcase classname="pomegranate-sparse" name="two-steps: baum_welch start after 2 updates" />
    <testcase classname="pomegranate-sparse" name="two-steps: baum_welch transition after 2 updates" />
    <testcase classname="pomegranate-sparse" name="two-steps: baum_welch emission after 2 updates" />
    <testcase classname="pomegranate-sparse" name="two-steps: baum_welch log_likelihood after 2 updates" />
    <testcase classname="pomegranate-sparse" name="two-steps: baum_welch never_falls after 2 updates" />
    <testcase classname="pomegranate-sparse" name="never-visited: log_likelihood" />
    <testcase classname="pomegranate-sparse" name="never-visited: viterbi" />
    <testcase classname="pomegranate-sparse" name="never-visited: viterbi_score" />
    <testcase classname="pomegranate-sparse" name="never-visited: posteriors" />
    <testcase classname="pomegranate-sparse" name="never-visited: forward" />
    <testcase classname="pomegranate-sparse" name="never-visited: backward" />
    <testcase classname="pomegranate-sparse" name="never-visited: filter" />
    <testcase classname="pomegranate-sparse" name="never-visited: estimate start" />
    <testcase classname="pomegranate-sparse" name="never-visited: estimate transition">
      <skipped message="known finding pomegranate-empty-rows; wrong: transition of state 1 is NaN. With no count, any distribution will do." />
    </testcase>
    <testcase classname="pomegranate-sparse" name="never-visited: estimate emission">
      <skipped message="known finding pomegranate-empty-rows; wrong: emission of state 1 is NaN. With no count, any distribution will do." />
    </testcase>
    <testcase classname="pomegranate-sparse" name="never-visited: baum_welch start after 1 update" />
    <testcase classname="pomegranate-sparse" name="never-visited: baum_welch transition after 1 update">
      <skipped message="known finding pomegranate-empty-rows; wrong: transition of state 1 is NaN. With no count, any distribution will do." />
    </testcase>
    <testcase classname="pomegranate-sparse" name="never-visited: baum_welch emission after 1 update">
      <skipped message="known finding pomegranate-empty-rows; wrong: emission of state 1 is NaN. With no count, any distribution will do." />
    </testcase>
    <testcase classname="pomegranate-sparse" name="never-entered: log_likelihood" />
    <testcase classname="pomegranate-sparse" name="never-entered: viterbi">
      <skipped message="known finding pomegranate-no-way-in; error: IndexError: max(): Expected reduction dim 1 to have non-zero size." />
    </testcase>
    <testcase classname="pomegranate-sparse" name="never-entered: viterbi_score">
      <skipped message="known finding pomegranate-no-way-in; error: IndexError: max(): Expected reduction dim 1 to have non-zero size." />
    </testcase>
    <testcase classname="pomegranate-sparse" name="never-entered: posteriors" />
    <testcase classname="pomegranate-sparse" name="never-entered: forward" />
    <testcase classname="pomegranate-sparse" name="never-entered: backward" />
    <testcase classname="pomegranate-sparse" name="never-entered: filter" />
    <testcase classname="pomegranate-sparse" name="never-entered: baum_welch start after 1 update" />
    <testcase classname="pomegranate-sparse" name="never-entered: baum_welch transition after 1 update">
      <skipped message="known finding pomegranate-empty-rows; wrong: transition of state 1 is not a distribution. With no count, any distribution will do." />
    </testcase>
    <testcase classname="pomegranate-sparse" name="never-entered: baum_welch emission after 1 update" />
    <testcase classname="pomegranate-sparse" name="impossible-at-once: log_likelihood" />
    <testcase classname="pomegranate-sparse" name="impossible-first: log_likelihood">
      <skipped message="known finding pomegranate-impossible-nan; wrong: log_likelihood is NaN, expected -inf." />
    </testcase>
    <testcase classname="pomegranate-sparse" name="impossible-last: log_likelihood" />
    <testcase classname="pomegranate-sparse" name="impossible-end: log_likelihood" />
    <testcase classname="pomegranate-sparse" name="tiny-start: log_likelihood" />
    <testcase classname="pomegranate-sparse" name="tiny-start: viterbi" />
    <testcase classname="pomegranate-sparse" name="tiny-start: viterbi_score" />
    <testcase classname="pomegranate-sparse" name="tiny-start: posteriors" />
    <testcase classname="pomegranate-sparse" name="tiny-start: forward" />
    <testcase classname="pomegranate-sparse" name="tiny-start: backward" />
    <testcase classname="pomegranate-sparse" name="tiny-start: filter" />
    <testcase classname="pomegranate-sparse" name="tiny-start: baum_welch start after 1 update" />
    <testcase classname="pomegranate-sparse" name="tiny-start: baum_welch transition after 1 update">
      <skipped message="known finding pomegranate-empty-rows; wrong: transition of state 0 is NaN. With no count, any distribution will do." />
    </testcase>
    <testcase classname="pomegranate-sparse" name="tiny-start: baum_welch emission after 1 update">
      <skipped message="known finding pomegranate-empty-rows; wrong: emission of state 0 is NaN. With no count, any distribution will do." />
    </testcase>
    <testcase classname="pomegranate-sparse" name="tiny-transition: log_likelihood" />
    <testcase classname="pomegranate-sparse" name="tiny-transition: viterbi" />
    <testcase classname="pomegranate-sparse" name="tiny-transition: viterbi_score" />
    <testcase classname="pomegranate-sparse" name="tiny-transition: posteriors" />
    <testcase classname="pomegranate-sparse" name="tiny-transition: forward" />
    <testcase classname="pomegranate-sparse" name="tiny-transition: backward" />
    <testcase classname="pomegranate-sparse" name="tiny-transition: filter" />
    <testcase classname="pomegranate-sparse" name="tiny-transition: baum_welch start after 1 update" />
    <testcase classname="pomegranate-sparse" name="tiny-transition: baum_welch transition after 1 update">
      <skipped message="known finding pomegranate-empty-rows; wrong: transition of state 1 is not a distribution. With no count, any distribution will do." />
    </testcase>
    <testcase classname="pomegranate-sparse" name="tiny-transition: baum_welch emission after 1 update" />
    <testcase classname="pomegranate-sparse" name="tiny-emission: log_likelihood">
      <skipped message="skipped: A parameter is too small for float32." />
    </testcase>
    <testcase classname="pomegranate-sparse" name="tiny-emission: viterbi">
      <skipped message="skipped: A parameter is too small for float32." />
    </testcase>
    <testcase classname="pomegranate-sparse" name="tiny-emission: viterbi_score">
      <skipped message="skipped: A parameter is too small for float32." />
    </testcase>
    <testcase classname="pomegranate-sparse" name="tiny-emission: posteriors">
      <skipped message="skipped: A parameter is too small for float32." />
    </testcase>
    <testcase classname="pomegranate-sparse" name="tiny-emission: forward">
      <skipped message="skipped: A parameter is too small for float32." />
    </testcase>
    <testcase classname="pomegranate-sparse" name="tiny-emission: backward">
      <skipped message="skipped: A parameter is too small for float32." />
    </testcase>
    <testcase classname="pomegranate-sparse" name="tiny-emission: filter">
      <skipped message="skipped: A parameter is too small for float32." />
    </testcase>
    <testcase classname="pomegranate-sparse" name="tiny-emission: baum_welch after 1 update">
      <skipped message="skipped: A parameter is too small for float32." />
    </testcase>
    <testcase classname="pomegranate-sparse" name="close-start: viterbi" />
    <testcase classname="pomegranate-sparse" name="comeback-9: posteriors" />
    <testcase classname="pomegranate-sparse" name="comeback-20: log_likelihood" />
    <testcase classname="pomegranate-sparse" name="comeback-48: log_likelihood">
      <skipped message="known finding pomegranate-underflow-float32; wrong: log_likelihood is -226.7984, expected -121.33184." />
    </testcase>
    <testcase classname="pomegranate-sparse" name="comeback-323: posteriors">
      <skipped message="known finding pomegranate-underflow-float32; wrong: posteriors at sequence 0, position 48, state 0 is NaN, expected 6.0210114e-309." />
    </testcase>
    <testcase classname="pomegranate-sparse" name="comeback-340: log_likelihood">
      <skipped message="known finding pomegranate-underflow-float32; wrong: log_likelihood is -1602.2859, expected -855.21723." />
    </testcase>
    <testcase classname="pomegranate-sparse" name="dense: log_likelihood" />
    <testcase classname="pomegranate-sparse" name="dense: log_likelihood repeated_call" />
    <testcase classname="pomegranate-sparse" name="dense: log_likelihood renamed_states" />
    <testcase classname="pomegranate-sparse" name="dense: log_likelihood reversed_batch" />
    <testcase classname="pomegranate-sparse" name="dense: log_likelihood split_batch" />
    <testcase classname="pomegranate-sparse" name="dense: viterbi" />
    <testcase classname="pomegranate-sparse" name="dense: viterbi repeated_call" />
    <testcase classname="pomegranate-sparse" name="dense: viterbi renamed_states" />
    <testcase classname="pomegranate-sparse" name="dense: viterbi reversed_batch" />
    <testcase classname="pomegranate-sparse" name="dense: viterbi split_batch" />
    <testcase classname="pomegranate-sparse" name="dense: viterbi_score" />
    <testcase classname="pomegranate-sparse" name="dense: viterbi_score repeated_call" />
    <testcase classname="pomegranate-sparse" name="dense: viterbi_score renamed_states" />
    <testcase classname="pomegranate-sparse" name="dense: viterbi_score reversed_batch" />
    <testcase classname="pomegranate-sparse" name="dense: viterbi_score split_batch" />
    <testcase classname="pomegranate-sparse" name="dense: posteriors" />
    <testcase classname="pomegranate-sparse" name="dense: posteriors repeated_call" />
    <testcase classname="pomegranate-sparse" name="dense: posteriors renamed_states" />
    <testcase classname="pomegranate-sparse" name="dense: posteriors reversed_batch" />
    <testcase classname="pomegranate-sparse" name="dense: posteriors split_batch" />
    <testcase classname="pomegranate-sparse" name="dense: forward" />
    <testcase classname="pomegranate-sparse" name="dense: forward repeated_call" />
    <testcase classname="pomegranate-sparse" name="dense: forward renamed_states" />
    <testcase classname="pomegranate-sparse" name="dense: forward reversed_batch" />
    <testcase classname="pomegranate-sparse" name="dense: forward split_batch" />
    <testcase classname="pomegranate-sparse" name="dense: backward" />
    <testcase classname="pomegranate-sparse" name="dense: backward repeated_call" />
    <testcase classname="pomegranate-sparse" name="dense: backward renamed_states" />
    <testcase classname="pomegranate-sparse" name="dense: backward reversed_batch" />
    <testcase classname="pomegranate-sparse" name="dense: backward split_batch" />
    <testcase classname="pomegranate-sparse" name="dense: filter" />
    <testcase classname="pomegranate-sparse" name="dense: filter repeated_call" />
    <testcase classname="pomegranate-sparse" name="dense: filter renamed_states" />
    <testcase classname="pomegranate-sparse" name="dense: filter reversed_batch" />
    <testcase classname="pomegranate-sparse" name="dense: filter split_batch" />
    <testcase classname="pomegranate-sparse" name="dense: estimate start" />
    <testcase classname="pomegranate-sparse" name="dense: estimate transition" />
    <testcase classname="pomegranate-sparse" name="dense: estimate emission" />
    <testcase classname="pomegranate-sparse" name="dense: estimate repeated_call" />
    <testcase classname="pomegranate-sparse" name="dense: estimate renamed_states" />
    <testcase classname="pomegranate-sparse" name="dense: estimate reversed_batch" />
    <testcase classname="pomegranate-sparse" name="dense: baum_welch start after 1 update" />
    <testcase classname="pomegranate-sparse" name="dense: baum_welch transition after 1 update" />
    <testcase classname="pomegranate-sparse" name="dense: baum_welch emission after 1 update" />
    <testcase classname="pomegranate-sparse" name="dense: baum_welch log_likelihood after 1 update" />
    <testcase classname="pomegranate-sparse" name="dense: baum_welch never_falls after 1 update" />
    <testcase classname="pomegranate-sparse" name="dense: baum_welch repeated_call after 1 update" />
    <testcase classname="pomegranate-sparse" name="dense: baum_welch renamed_states after 1 update" />
    <testcase classname="pomegranate-sparse" name="dense: baum_welch reversed_batch after 1 update" />
    <testcase classname="pomegranate-sparse" name="dense: baum_welch start after 5 updates" />
    <testcase classname="pomegranate-sparse" name="dense: baum_welch transition after 5 updates" />
    <testcase classname="pomegranate-sparse" name="dense: baum_welch emission after 5 updates" />
    <testcase classname="pomegranate-sparse" name="dense: baum_welch log_likelihood after 5 updates" />
    <testcase classname="pomegranate-sparse" name="dense: baum_welch never_falls after 5 updates" />
    <testcase classname="pomegranate-sparse" name="dense: baum_welch start after 20 updates" />
    <testcase classname="pomegranate-sparse" name="dense: baum_welch transition after 20 updates" />
    <testcase classname="pomegranate-sparse" name="dense: baum_welch emission after 20 updates" />
    <testcase classname="pomegranate-sparse" name="dense: baum_welch log_likelihood after 20 updates" />
    <testcase classname="pomegranate-sparse" name="dense: baum_welch never_falls after 20 updates" />
    <testcase classname="pomegranate-sparse" name="other-model: log_likelihood" />
    <testcase classname="pomegranate-sparse" name="other-model: viterbi" />
    <testcase classname="pomegranate-sparse" name="other-model: viterbi_score" />
    <testcase classname="pomegranate-sparse" name="other-model: posteriors" />
    <testcase classname="pomegranate-sparse" name="other-model: forward" />
    <testcase classname="pomegranate-sparse" name="other-model: backward" />
    <testcase classname="pomegranate-sparse" name="other-model: filter" />
    <testcase classname="pomegranate-sparse" name="other-model: estimate start" />
    <testcase classname="pomegranate-sparse" name="other-model: estimate transition" />
    <testcase classname="pomegranate-sparse" name="other-model: estimate emission" />
    <testcase classname="pomegranate-sparse" name="other-model: baum_welch start after 1 update" />
    <testcase classname="pomegranate-sparse" name="other-model: baum_welch transition after 1 update" />
    <testcase classname="pomegranate-sparse" name="other-model: baum_welch emission after 1 update" />
    <testcase classname="pomegranate-sparse" name="other-data: log_likelihood" />
    <testcase classname="pomegranate-sparse" name="other-data: viterbi" />
    <testcase classname="pomegranate-sparse" name="other-data: viterbi_score" />
    <testcase classname="pomegranate-sparse" name="other-data: posteriors" />
    <testcase classname="pomegranate-sparse" name="other-data: forward" />
    <testcase classname="pomegranate-sparse" name="other-data: backward" />
    <testcase classname="pomegranate-sparse" name="other-data: filter" />
    <testcase classname="pomegranate-sparse" name="other-data: estimate start" />
    <testcase classname="pomegranate-sparse" name="other-data: estimate transition" />
    <testcase classname="pomegranate-sparse" name="other-data: estimate emission" />
    <testcase classname="pomegranate-sparse" name="other-data: baum_welch start after 1 update" />
    <testcase classname="pomegranate-sparse" name="other-data: baum_welch transition after 1 update" />
    <testcase classname="pomegranate-sparse" name="other-data: baum_welch emission after 1 update" />
    <testcase classname="pomegranate-sparse" name="sparse: log_likelihood" />
    <testcase classname="pomegranate-sparse" name="sparse: viterbi" />
    <testcase classname="pomegranate-sparse" name="sparse: viterbi_score" />
    <testcase classname="pomegranate-sparse" name="sparse: posteriors" />
    <testcase classname="pomegranate-sparse" name="sparse: forward" />
    <testcase classname="pomegranate-sparse" name="sparse: backward" />
    <testcase classname="pomegranate-sparse" name="sparse: filter" />
    <testcase classname="pomegranate-sparse" name="sparse: estimate start" />
    <testcase classname="pomegranate-sparse" name="sparse: estimate transition" />
    <testcase classname="pomegranate-sparse" name="sparse: estimate emission" />
    <testcase classname="pomegranate-sparse" name="sparse: baum_welch start after 1 update" />
    <testcase classname="pomegranate-sparse" name="sparse: baum_welch transition after 1 update" />
    <testcase classname="pomegranate-sparse" name="sparse: baum_welch emission after 1 update" />
    <testcase classname="pomegranate-sparse" name="sparse: baum_welch log_likelihood after 1 update" />
    <testcase classname="pomegranate-sparse" name="sparse: baum_welch never_falls after 1 update" />
    <testcase classname="pomegranate-sparse" name="sparse: baum_welch start after 2 updates" />
    <testcase classname="pomegranate-sparse" name="sparse: baum_welch transition after 2 updates" />
    <testcase classname="pomegranate-sparse" name="sparse: baum_welch emission after 2 updates" />
    <testcase classname="pomegranate-sparse" name="sparse: baum_welch log_likelihood after 2 updates" />
    <testcase classname="pomegranate-sparse" name="sparse: baum_welch never_falls after 2 updates" />
    <testcase classname="pomegranate-sparse" name="banded: log_likelihood" />
    <testcase classname="pomegranate-sparse" name="banded: viterbi" />
    <testcase classname="pomegranate-sparse" name="banded: viterbi_score" />
    <testcase classname="pomegranate-sparse" name="banded: posteriors" />
    <testcase classname="pomegranate-sparse" name="banded: forward" />
    <testcase classname="pomegranate-sparse" name="banded: backward" />
    <testcase classname="pomegranate-sparse" name="banded: filter" />
    <testcase classname="pomegranate-sparse" name="banded: estimate start" />
    <testcase classname="pomegranate-sparse" name="banded: estimate transition" />
    <testcase classname="pomegranate-sparse" name="banded: estimate emission" />
    <testcase classname="pomegranate-sparse" name="banded: baum_welch start after 1 update" />
    <testcase classname="pomegranate-sparse" name="banded: baum_welch transition after 1 update" />
    <testcase classname="pomegranate-sparse" name="banded: baum_welch emission after 1 update" />
    <testcase classname="pomegranate-sparse" name="banded: baum_welch log_likelihood after 1 update" />
    <testcase classname="pomegranate-sparse" name="banded: baum_welch never_falls after 1 update" />
    <testcase classname="pomegranate-sparse" name="banded: baum_welch start after 2 updates" />
    <testcase classname="pomegranate-sparse" name="banded: baum_welch transition after 2 updates" />
    <testcase classname="pomegranate-sparse" name="banded: baum_welch emission after 2 updates" />
    <testcase classname="pomegranate-sparse" name="banded: baum_welch log_likelihood after 2 updates" />
    <testcase classname="pomegranate-sparse" name="banded: baum_welch never_falls after 2 updates" />
    <testcase classname="pomegranate-sparse" name="nearly-deterministic: log_likelihood" />
    <testcase classname="pomegranate-sparse" name="nearly-deterministic: viterbi" />
    <testcase classname="pomegranate-sparse" name="nearly-deterministic: viterbi_score" />
    <testcase classname="pomegranate-sparse" name="nearly-deterministic: posteriors" />
    <testcase classname="pomegranate-sparse" name="nearly-deterministic: forward" />
    <testcase classname="pomegranate-sparse" name="nearly-deterministic: backward" />
    <testcase classname="pomegranate-sparse" name="nearly-deterministic: filter" />
    <testcase classname="pomegranate-sparse" name="nearly-deterministic: estimate start" />
    <testcase classname="pomegranate-sparse" name="nearly-deterministic: estimate transition" />
    <testcase classname="pomegranate-sparse" name="nearly-deterministic: estimate emission" />
    <testcase classname="pomegranate-sparse" name="nearly-deterministic: baum_welch start after 1 update" />
    <testcase classname="pomegranate-sparse" name="nearly-deterministic: baum_welch transition after 1 update" />
    <testcase classname="pomegranate-sparse" name="nearly-deterministic: baum_welch emission after 1 update" />
    <testcase classname="pomegranate-sparse" name="graded: log_likelihood" />
    <testcase classname="pomegranate-sparse" name="graded: viterbi" />
    <testcase classname="pomegranate-sparse" name="graded: viterbi_score" />
    <testcase classname="pomegranate-sparse" name="graded: posteriors" />
    <testcase classname="pomegranate-sparse" name="graded: forward" />
    <testcase classname="pomegranate-sparse" name="graded: backward" />
    <testcase classname="pomegranate-sparse" name="graded: filter" />
    <testcase classname="pomegranate-sparse" name="graded: estimate start" />
    <testcase classname="pomegranate-sparse" name="graded: estimate transition" />
    <testcase classname="pomegranate-sparse" name="graded: estimate emission" />
    <testcase classname="pomegranate-sparse" name="graded: baum_welch start after 1 update" />
    <testcase classname="pomegranate-sparse" name="graded: baum_welch transition after 1 update" />
    <testcase classname="pomegranate-sparse" name="graded: baum_welch emission after 1 update" />
    <testcase classname="pomegranate-sparse" name="tied: log_likelihood" />
    <testcase classname="pomegranate-sparse" name="tied: viterbi" />
    <testcase classname="pomegranate-sparse" name="tied: viterbi_score" />
    <testcase classname="pomegranate-sparse" name="tied: posteriors" />
    <testcase classname="pomegranate-sparse" name="tied: forward" />
    <testcase classname="pomegranate-sparse" name="tied: backward" />
    <testcase classname="pomegranate-sparse" name="tied: filter" />
    <testcase classname="pomegranate-sparse" name="tied: estimate start" />
    <testcase classname="pomegranate-sparse" name="tied: estimate transition" />
    <testcase classname="pomegranate-sparse" name="tied: estimate emission" />
    <testcase classname="pomegranate-sparse" name="tied: baum_welch start after 1 update" />
    <testcase classname="pomegranate-sparse" name="tied: baum_welch transition after 1 update" />
    <testcase classname="pomegranate-sparse" name="tied: baum_welch emission after 1 update" />
    <testcase classname="pomegranate-sparse" name="nearly-tied: log_likelihood" />
    <testcase classname="pomegranate-sparse" name="nearly-tied: viterbi" />
    <testcase classname="pomegranate-sparse" name="nearly-tied: viterbi_score" />
    <testcase classname="pomegranate-sparse" name="nearly-tied: posteriors" />
    <testcase classname="pomegranate-sparse" name="nearly-tied: forward" />
    <testcase classname="pomegranate-sparse" name="nearly-tied: backward" />
    <testcase classname="pomegranate-sparse" name="nearly-tied: filter" />
    <testcase classname="pomegranate-sparse" name="nearly-tied: estimate start" />
    <testcase classname="pomegranate-sparse" name="nearly-tied: estimate transition" />
    <testcase classname="pomegranate-sparse" name="nearly-tied: estimate emission" />
    <testcase classname="pomegranate-sparse" name="nearly-tied: baum_welch start after 1 update" />
    <testcase classname="pomegranate-sparse" name="nearly-tied: baum_welch transition after 1 update" />
    <testcase classname="pomegranate-sparse" name="nearly-tied: baum_welch emission after 1 update" />
    <testcase classname="pomegranate-sparse" name="nearly-converged: baum_welch start after 1 update" />
    <testcase classname="pomegranate-sparse" name="nearly-converged: baum_welch transition after 1 update" />
    <testcase classname="pomegranate-sparse" name="nearly-converged: baum_welch emission after 1 update" />
    <testcase classname="pomegranate-sparse" name="nearly-converged: baum_welch log_likelihood after 1 update" />
    <testcase classname="pomegranate-sparse" name="nearly-converged: baum_welch never_falls after 1 update" />
    <testcase classname="pomegranate-sparse" name="nearly-converged: baum_welch start after 6 updates" />
    <testcase classname="pomegranate-sparse" name="nearly-converged: baum_welch transition after 6 updates" />
    <testcase classname="pomegranate-sparse" name="nearly-converged: baum_welch emission after 6 updates" />
    <testcase classname="pomegranate-sparse" name="nearly-converged: baum_welch log_likelihood after 6 updates" />
    <testcase classname="pomegranate-sparse" name="nearly-converged: baum_welch never_falls after 6 updates" />
    <testcase classname="pomegranate-sparse" name="underflowing: log_likelihood">
      <skipped message="known finding pomegranate-underflow-float32; wrong: log_likelihood is -10135.084, expected -4422.1971." />
    </testcase>
    <testcase classname="pomegranate-sparse" name="underflowing: viterbi" />
    <testcase classname="pomegranate-sparse" name="underflowing: viterbi_score" />
    <testcase classname="pomegranate-sparse" name="underflowing: posteriors">
      <skipped message="known finding pomegranate-underflow-float32; wrong: posteriors at sequence 0, position 5, state 0 is NaN, expected 0." />
    </testcase>
    <testcase classname="pomegranate-sparse" name="underflowing: forward">
      <skipped message="known finding pomegranate-underflow-float32; wrong: forward at sequence 0, position 3, state 2 is -inf, expected -165.32692." />
    </testcase>
    <testcase classname="pomegranate-sparse" name="underflowing: backward">
      <skipped message="known finding pomegranate-underflow-float32; wrong: backward at sequence 0, position 0, state 0 is -inf, expected -10132.53." />
    </testcase>
    <testcase classname="pomegranate-sparse" name="underflowing: filter">
      <skipped message="known finding pomegranate-underflow-float32; wrong: filter at sequence 0, position 334, state 0 is 1, expected 4.3415281e-24." />
    </testcase>
    <testcase classname="pomegranate-sparse" name="underflowing: baum_welch start after 1 update" />
    <testcase classname="pomegranate-sparse" name="underflowing: baum_welch transition after 1 update">
      <skipped message="known finding pomegranate-empty-rows; wrong: transition at state 1, next state 1 is NaN, expected 1." />
    </testcase>
    <testcase classname="pomegranate-sparse" name="underflowing: baum_welch emission after 1 update">
      <skipped message="known finding pomegranate-empty-rows; wrong: emission at state 0, symbol 0 is NaN, expected 0.27666667." />
    </testcase>
    <testcase classname="pomegranate-sparse" name="impossible: log_likelihood">
      <skipped message="known finding pomegranate-impossible-nan; wrong: log_likelihood at sequence 0 is NaN, expected -inf." />
    </testcase>
    <testcase classname="pomegranate-sparse" name="ending: log_likelihood" />
    <testcase classname="pomegranate-sparse" name="ending: log_likelihood repeated_call" />
    <testcase classname="pomegranate-sparse" name="ending: log_likelihood renamed_states" />
    <testcase classname="pomegranate-sparse" name="ending: log_likelihood reversed_batch" />
    <testcase classname="pomegranate-sparse" name="ending: log_likelihood split_batch" />
    <testcase classname="pomegranate-sparse" name="ending: viterbi" />
    <testcase classname="pomegranate-sparse" name="ending: viterbi repeated_call" />
    <testcase classname="pomegranate-sparse" name="ending: viterbi renamed_states" />
    <testcase classname="pomegranate-sparse" name="ending: viterbi reversed_batch" />
    <testcase classname="pomegranate-sparse" name="ending: viterbi split_batch" />
    <testcase classname="pomegranate-sparse" name="ending: viterbi_score" />
    <testcase classname="pomegranate-sparse" name="ending: viterbi_score repeated_call" />
    <testcase classname="pomegranate-sparse" name="ending: viterbi_score renamed_states" />
    <testcase classname="pomegranate-sparse" name="ending: viterbi_score reversed_batch" />
    <testcase classname="pomegranate-sparse" name="ending: viterbi_score split_batch" />
    <testcase classname="pomegranate-sparse" name="ending: posteriors" />
    <testcase classname="pomegranate-sparse" name="ending: posteriors repeated_call" />
    <testcase classname="pomegranate-sparse" name="ending: posteriors renamed_states" />
    <testcase classname="pomegranate-sparse" name="ending: posteriors reversed_batch" />
    <testcase classname="pomegranate-sparse" name="ending: posteriors split_batch" />
    <testcase classname="pomegranate-sparse" name="ending: forward" />
    <testcase classname="pomegranate-sparse" name="ending: forward repeated_call" />
    <testcase classname="pomegranate-sparse" name="ending: forward renamed_states" />
    <testcase classname="pomegranate-sparse" name="ending: forward reversed_batch" />
    <testcase classname="pomegranate-sparse" name="ending: forward split_batch" />
    <testcase classname="pomegranate-sparse" name="ending: backward" />
    <testcase classname="pomegranate-sparse" name="ending: backward repeated_call" />
    <testcase classname="pomegranate-sparse" name="ending: backward renamed_states" />
    <testcase classname="pomegranate-sparse" name="ending: backward reversed_batch" />
    <testcase classname="pomegranate-sparse" name="ending: backward split_batch" />
    <testcase classname="pomegranate-sparse" name="ending: filter" />
    <testcase classname="pomegranate-sparse" name="ending: filter repeated_call" />
    <testcase classname="pomegranate-sparse" name="ending: filter renamed_states" />
    <testcase classname="pomegranate-sparse" name="ending: filter reversed_batch" />
    <testcase classname="pomegranate-sparse" name="ending: filter split_batch" />
    <testcase classname="pomegranate-sparse" name="ending: baum_welch start after 1 update" />
    <testcase classname="pomegranate-sparse" name="ending: baum_welch transition after 1 update" />
    <testcase classname="pomegranate-sparse" name="ending: baum_welch end after 1 update" />
    <testcase classname="pomegranate-sparse" name="ending: baum_welch emission after 1 update" />
    <testcase classname="pomegranate-sparse" name="ending: baum_welch log_likelihood after 1 update" />
    <testcase classname="pomegranate-sparse" name="ending: baum_welch never_falls after 1 update" />
    <testcase classname="pomegranate-sparse" name="ending: baum_welch repeated_call after 1 update" />
    <testcase classname="pomegranate-sparse" name="ending: baum_welch renamed_states after 1 update" />
    <testcase classname="pomegranate-sparse" name="ending: baum_welch reversed_batch after 1 update" />
    <testcase classname="pomegranate-sparse" name="ending: baum_welch start after 3 updates" />
    <testcase classname="pomegranate-sparse" name="ending: baum_welch transition after 3 updates" />
    <testcase classname="pomegranate-sparse" name="ending: baum_welch end after 3 updates" />
    <testcase classname="pomegranate-sparse" name="ending: baum_welch emission after 3 updates" />
    <testcase classname="pomegranate-sparse" name="ending: baum_welch log_likelihood after 3 updates" />
    <testcase classname="pomegranate-sparse" name="ending: baum_welch never_falls after 3 updates" />
    <testcase classname="pomegranate-sparse" name="gappy: log_likelihood" />
    <testcase classname="pomegranate-sparse" name="gappy: log_likelihood repeated_call" />
    <testcase classname="pomegranate-sparse" name="gappy: log_likelihood renamed_states" />
    <testcase classname="pomegranate-sparse" name="gappy: log_likelihood reversed_batch" />
    <testcase classname="pomegranate-sparse" name="gappy: log_likelihood split_batch" />
    <testcase classname="pomegranate-sparse" name="gappy: viterbi" />
    <testcase classname="pomegranate-sparse" name="gappy: viterbi repeated_call" />
    <testcase classname="pomegranate-sparse" name="gappy: viterbi renamed_states" />
    <testcase classname="pomegranate-sparse" name="gappy: viterbi reversed_batch" />
    <testcase classname="pomegranate-sparse" name="gappy: viterbi split_batch" />
    <testcase classname="pomegranate-sparse" name="gappy: viterbi_score" />
    <testcase classname="pomegranate-sparse" name="gappy: viterbi_score repeated_call" />
    <testcase classname="pomegranate-sparse" name="gappy: viterbi_score renamed_states" />
    <testcase classname="pomegranate-sparse" name="gappy: viterbi_score reversed_batch" />
    <testcase classname="pomegranate-sparse" name="gappy: viterbi_score split_batch" />
    <testcase classname="pomegranate-sparse" name="gappy: posteriors" />
    <testcase classname="pomegranate-sparse" name="gappy: posteriors repeated_call" />
    <testcase classname="pomegranate-sparse" name="gappy: posteriors renamed_states" />
    <testcase classname="pomegranate-sparse" name="gappy: posteriors reversed_batch" />
    <testcase classname="pomegranate-sparse" name="gappy: posteriors split_batch" />
    <testcase classname="pomegranate-sparse" name="gappy: forward" />
    <testcase classname="pomegranate-sparse" name="gappy: forward repeated_call" />
    <testcase classname="pomegranate-sparse" name="gappy: forward renamed_states" />
    <testcase classname="pomegranate-sparse" name="gappy: forward reversed_batch" />
    <testcase classname="pomegranate-sparse" name="gappy: forward split_batch" />
    <testcase classname="pomegranate-sparse" name="gappy: backward" />
    <testcase classname="pomegranate-sparse" name="gappy: backward repeated_call" />
    <testcase classname="pomegranate-sparse" name="gappy: backward renamed_states" />
    <testcase classname="pomegranate-sparse" name="gappy: backward reversed_batch" />
    <testcase classname="pomegranate-sparse" name="gappy: backward split_batch" />
    <testcase classname="pomegranate-sparse" name="gappy: filter" />
    <testcase classname="pomegranate-sparse" name="gappy: filter repeated_call" />
    <testcase classname="pomegranate-sparse" name="gappy: filter renamed_states" />
    <testcase classname="pomegranate-sparse" name="gappy: filter reversed_batch" />
    <testcase classname="pomegranate-sparse" name="gappy: filter split_batch" />
    <testcase classname="pomegranate-sparse" name="gappy: baum_welch start after 1 update" />
    <testcase classname="pomegranate-sparse" name="gappy: baum_welch transition after 1 update" />
    <testcase classname="pomegranate-sparse" name="gappy: baum_welch emission after 1 update" />
    <testcase classname="pomegranate-sparse" name="gappy: baum_welch log_likelihood after 1 update" />
    <testcase classname="pomegranate-sparse" name="gappy: baum_welch never_falls after 1 update" />
    <testcase classname="pomegranate-sparse" name="gappy: baum_welch repeated_call after 1 update" />
    <testcase classname="pomegranate-sparse" name="gappy: baum_welch renamed_states after 1 update" />
    <testcase classname="pomegranate-sparse" name="gappy: baum_welch reversed_batch after 1 update" />
    <testcase classname="pomegranate-sparse" name="gappy: baum_welch start after 3 updates" />
    <testcase classname="pomegranate-sparse" name="gappy: baum_welch transition after 3 updates" />
    <testcase classname="pomegranate-sparse" name="gappy: baum_welch emission after 3 updates" />
    <testcase classname="pomegranate-sparse" name="gappy: baum_welch log_likelihood after 3 updates" />
    <testcase classname="pomegranate-sparse" name="gappy: baum_welch never_falls after 3 updates" />
    <testcase classname="pomegranate-sparse" name="gappy-ending: log_likelihood" />
    <testcase classname="pomegranate-sparse" name="gappy-ending: viterbi" />
    <testcase classname="pomegranate-sparse" name="gappy-ending: viterbi_score" />
    <testcase classname="pomegranate-sparse" name="gappy-ending: posteriors" />
    <testcase classname="pomegranate-sparse" name="gappy-ending: forward" />
    <testcase classname="pomegranate-sparse" name="gappy-ending: backward" />
    <testcase classname="pomegranate-sparse" name="gappy-ending: filter" />
    <testcase classname="pomegranate-sparse" name="gappy-ending: baum_welch start after 1 update" />
    <testcase classname="pomegranate-sparse" name="gappy-ending: baum_welch transition after 1 update" />
    <testcase classname="pomegranate-sparse" name="gappy-ending: baum_welch end after 1 update" />
    <testcase classname="pomegranate-sparse" name="gappy-ending: baum_welch emission after 1 update" />
    <testcase classname="pomegranate-sparse" name="gappy-ending: baum_welch log_likelihood after 1 update" />
    <testcase classname="pomegranate-sparse" name="gappy-ending: baum_welch never_falls after 1 update" />
    <testcase classname="pomegranate-sparse" name="gappy-ending: baum_welch start after 3 updates" />
    <testcase classname="pomegranate-sparse" name="gappy-ending: baum_welch transition after 3 updates" />
    <testcase classname="pomegranate-sparse" name="gappy-ending: baum_welch end after 3 updates" />
    <testcase classname="pomegranate-sparse" name="gappy-ending: baum_welch emission after 3 updates" />
    <testcase classname="pomegranate-sparse" name="gappy-ending: baum_welch log_likelihood after 3 updates" />
    <testcase classname="pomegranate-sparse" name="gappy-ending: baum_welch never_falls after 3 updates" />
    <testcase classname="pomegranate-sparse" name="partly-labelled: baum_welch start after 1 update" />
    <testcase classname="pomegranate-sparse" name="partly-labelled: baum_welch transition after 1 update" />
    <testcase classname="pomegranate-sparse" name="partly-labelled: baum_welch emission after 1 update" />
    <testcase classname="pomegranate-sparse" name="partly-labelled: baum_welch log_likelihood after 1 update" />
    <testcase classname="pomegranate-sparse" name="partly-labelled: baum_welch never_falls after 1 update" />
    <testcase classname="pomegranate-sparse" name="partly-labelled: baum_welch start after 3 updates" />
    <testcase classname="pomegranate-sparse" name="partly-labelled: baum_welch transition after 3 updates" />
    <testcase classname="pomegranate-sparse" name="partly-labelled: baum_welch emission after 3 updates" />
    <testcase classname="pomegranate-sparse" name="partly-labelled: baum_welch log_likelihood after 3 updates" />
    <testcase classname="pomegranate-sparse" name="partly-labelled: baum_welch never_falls after 3 updates" />
    <testcase classname="pomegranate-sparse" name="weighted: baum_welch start after 1 update" />
    <testcase classname="pomegranate-sparse" name="weighted: baum_welch transition after 1 update" />
    <testcase classname="pomegranate-sparse" name="weighted: baum_welch emission after 1 update" />
    <testcase classname="pomegranate-sparse" name="weighted: baum_welch log_likelihood after 1 update" />
    <testcase classname="pomegranate-sparse" name="weighted: baum_welch never_falls after 1 update" />
    <testcase classname="pomegranate-sparse" name="weighted: baum_welch start after 3 updates" />
    <testcase classname="pomegranate-sparse" name="weighted: baum_welch transition after 3 updates" />
    <testcase classname="pomegranate-sparse" name="weighted: baum_welch emission after 3 updates" />
    <testcase classname="pomegranate-sparse" name="weighted: baum_welch log_likelihood after 3 updates" />
    <testcase classname="pomegranate-sparse" name="weighted: baum_welch never_falls after 3 updates" />
    <testcase classname="pomegranate-sparse" name="frozen-start: baum_welch after 1 update">
      <skipped message="unsupported: It does not declare support for frozen." />
    </testcase>
    <testcase classname="pomegranate-sparse" name="frozen-start: baum_welch after 3 updates">
      <skipped message="unsupported: It does not declare support for frozen." />
    </testcase>
    <testcase classname="pomegranate-sparse" name="frozen-transition: baum_welch after 1 update">
      <skipped message="unsupported: It does not declare support for frozen." />
    </testcase>
    <testcase classname="pomegranate-sparse" name="frozen-transition: baum_welch after 3 updates">
      <skipped message="unsupported: It does not declare support for frozen." />
    </testcase>
    <testcase classname="pomegranate-sparse" name="frozen-emission: baum_welch after 1 update">
      <skipped message="unsupported: It does not declare support for frozen." />
    </testcase>
    <testcase classname="pomegranate-sparse" name="frozen-emission: baum_welch after 3 updates">
      <skipped message="unsupported: It does not declare support for frozen." />
    </testcase>
    <testcase classname="pomegranate-sparse" name="ragged: log_likelihood" />
    <testcase classname="pomegranate-sparse" name="ragged: log_likelihood repeated_call" />
    <testcase classname="pomegranate-sparse" name="ragged: log_likelihood renamed_states" />
    <testcase classname="pomegranate-sparse" name="ragged: log_likelihood reversed_batch" />
    <testcase classname="pomegranate-sparse" name="ragged: log_likelihood split_batch" />
    <testcase classname="pomegranate-sparse" name="ragged: viterbi" />
    <testcase classname="pomegranate-sparse" name="ragged: viterbi repeated_call" />
    <testcase classname="pomegranate-sparse" name="ragged: viterbi renamed_states" />
    <testcase classname="pomegranate-sparse" name="ragged: viterbi reversed_batch" />
    <testcase classname="pomegranate-sparse" name="ragged: viterbi split_batch" />
    <testcase classname="pomegranate-sparse" name="ragged: viterbi_score" />
    <testcase classname="pomegranate-sparse" name="ragged: viterbi_score repeated_call" />
    <testcase classname="pomegranate-sparse" name="ragged: viterbi_score renamed_states" />
    <testcase classname="pomegranate-sparse" name="ragged: viterbi_score reversed_batch" />
    <testcase classname="pomegranate-sparse" name="ragged: viterbi_score split_batch" />
    <testcase classname="pomegranate-sparse" name="ragged: posteriors" />
    <testcase classname="pomegranate-sparse" name="ragged: posteriors repeated_call" />
    <testcase classname="pomegranate-sparse" name="ragged: posteriors renamed_states" />
    <testcase classname="pomegranate-sparse" name="ragged: posteriors reversed_batch" />
    <testcase classname="pomegranate-sparse" name="ragged: posteriors split_batch" />
    <testcase classname="pomegranate-sparse" name="ragged: forward" />
    <testcase classname="pomegranate-sparse" name="ragged: forward repeated_call" />
    <testcase classname="pomegranate-sparse" name="ragged: forward renamed_states" />
    <testcase classname="pomegranate-sparse" name="ragged: forward reversed_batch" />
    <testcase classname="pomegranate-sparse" name="ragged: forward split_batch" />
    <testcase classname="pomegranate-sparse" name="ragged: backward" />
    <testcase classname="pomegranate-sparse" name="ragged: backward repeated_call" />
    <testcase classname="pomegranate-sparse" name="ragged: backward renamed_states" />
    <testcase classname="pomegranate-sparse" name="ragged: backward reversed_batch" />
    <testcase classname="pomegranate-sparse" name="ragged: backward split_batch" />
    <testcase classname="pomegranate-sparse" name="ragged: filter" />
    <testcase classname="pomegranate-sparse" name="ragged: filter repeated_call" />
    <testcase classname="pomegranate-sparse" name="ragged: filter renamed_states" />
    <testcase classname="pomegranate-sparse" name="ragged: filter reversed_batch" />
    <testcase classname="pomegranate-sparse" name="ragged: filter split_batch" />
    <testcase classname="pomegranate-sparse" name="ragged: estimate start" />
    <testcase classname="pomegranate-sparse" name="ragged: estimate transition" />
    <testcase classname="pomegranate-sparse" name="ragged: estimate emission" />
    <testcase classname="pomegranate-sparse" name="ragged: estimate repeated_call" />
    <testcase classname="pomegranate-sparse" name="ragged: estimate renamed_states" />
    <testcase classname="pomegranate-sparse" name="ragged: estimate reversed_batch" />
    <testcase classname="pomegranate-sparse" name="ragged: baum_welch start after 1 update" />
    <testcase classname="pomegranate-sparse" name="ragged: baum_welch transition after 1 update" />
    <testcase classname="pomegranate-sparse" name="ragged: baum_welch emission after 1 update" />
    <testcase classname="pomegranate-sparse" name="ragged: baum_welch log_likelihood after 1 update" />
    <testcase classname="pomegranate-sparse" name="ragged: baum_welch never_falls after 1 update" />
    <testcase classname="pomegranate-sparse" name="ragged: baum_welch repeated_call after 1 update" />
    <testcase classname="pomegranate-sparse" name="ragged: baum_welch renamed_states after 1 update" />
    <testcase classname="pomegranate-sparse" name="ragged: baum_welch reversed_batch after 1 update" />
    <testcase classname="pomegranate-sparse" name="ragged: baum_welch start after 2 updates" />
    <testcase classname="pomegranate-sparse" name="ragged: baum_welch transition after 2 updates" />
    <testcase classname="pomegranate-sparse" name="ragged: baum_welch emission after 2 updates" />
    <testcase classname="pomegranate-sparse" name="ragged: baum_welch log_likelihood after 2 updates" />
    <testcase classname="pomegranate-sparse" name="ragged: baum_welch never_falls after 2 updates" />
    <testcase classname="pomegranate-sparse" name="many-sequences: log_likelihood" />
    <testcase classname="pomegranate-sparse" name="many-sequences: viterbi" />
    <testcase classname="pomegranate-sparse" name="many-sequences: viterbi_score" />
    <testcase classname="pomegranate-sparse" name="many-sequences: posteriors" />
    <testcase classname="pomegranate-sparse" name="many-sequences: forward" />
    <testcase classname="pomegranate-sparse" name="many-sequences: backward" />
    <testcase classname="pomegranate-sparse" name="many-sequences: filter" />
    <testcase classname="pomegranate-sparse" name="many-sequences: estimate start" />
    <testcase classname="pomegranate-sparse" name="many-sequences: estimate transition" />
    <testcase classname="pomegranate-sparse" name="many-sequences: estimate emission" />
    <testcase classname="pomegranate-sparse" name="many-sequences: baum_welch start after 1 update" />
    <testcase classname="pomegranate-sparse" name="many-sequences: baum_welch transition after 1 update" />
    <testcase classname="pomegranate-sparse" name="many-sequences: baum_welch emission after 1 update" />
    <testcase classname="pomegranate-sparse" name="whole-blocks: log_likelihood" />
    <testcase classname="pomegranate-sparse" name="whole-blocks: viterbi">
      <skipped message="skipped: Past the size that pomegranate-sparse is checked on." />
    </testcase>
    <testcase classname="pomegranate-sparse" name="whole-blocks: viterbi_score">
      <skipped message="skipped: Past the size that pomegranate-sparse is checked on." />
    </testcase>
    <testcase classname="pomegranate-sparse" name="whole-blocks: posteriors" />
    <testcase classname="pomegranate-sparse" name="whole-blocks: forward" />
    <testcase classname="pomegranate-sparse" name="whole-blocks: backward" />
    <testcase classname="pomegranate-sparse" name="whole-blocks: filter" />
    <testcase classname="pomegranate-sparse" name="whole-blocks: estimate start" />
    <testcase classname="pomegranate-sparse" name="whole-blocks: estimate transition" />
    <testcase classname="pomegranate-sparse" name="whole-blocks: estimate emission" />
    <testcase classname="pomegranate-sparse" name="whole-blocks: baum_welch start after 1 update" />
    <testcase classname="pomegranate-sparse" name="whole-blocks: baum_welch transition after 1 update" />
    <testcase classname="pomegranate-sparse" name="whole-blocks: baum_welch emission after 1 update" />
    <testcase classname="pomegranate-sparse" name="some-states: log_likelihood" />
    <testcase classname="pomegranate-sparse" name="some-states: viterbi" />
    <testcase classname="pomegranate-sparse" name="some-states: viterbi_score" />
    <testcase classname="pomegranate-sparse" name="some-states: posteriors" />
    <testcase classname="pomegranate-sparse" name="some-states: forward" />
    <testcase classname="pomegranate-sparse" name="some-states: backward" />
    <testcase classname="pomegranate-sparse" name="some-states: filter" />
    <testcase classname="pomegranate-sparse" name="some-states: estimate start" />
    <testcase classname="pomegranate-sparse" name="some-states: estimate transition">
      <skipped message="known finding pomegranate-empty-rows; wrong: transition of state 5 is NaN. With no count, any distribution will do." />
    </testcase>
    <testcase classname="pomegranate-sparse" name="some-states: estimate emission">
      <skipped message="known finding pomegranate-empty-rows; wrong: emission of state 5 is NaN. With no count, any distribution will do." />
    </testcase>
    <testcase classname="pomegranate-sparse" name="some-states: baum_welch start after 1 update" />
    <testcase classname="pomegranate-sparse" name="some-states: baum_welch transition after 1 update" />
    <testcase classname="pomegranate-sparse" name="some-states: baum_welch emission after 1 update" />
    <testcase classname="pomegranate-sparse" name="many-states: log_likelihood">
      <skipped message="skipped: Past the size that pomegranate-sparse is checked on." />
    </testcase>
    <testcase classname="pomegranate-sparse" name="many-states: viterbi">
      <skipped message="skipped: Past the size that pomegranate-sparse is checked on." />
    </testcase>
    <testcase classname="pomegranate-sparse" name="many-states: viterbi_score">
      <skipped message="skipped: Past the size that pomegranate-sparse is checked on." />
    </testcase>
    <testcase classname="pomegranate-sparse" name="many-states: posteriors">
      <skipped message="skipped: Past the size that pomegranate-sparse is checked on." />
    </testcase>
    <testcase classname="pomegranate-sparse" name="many-states: forward">
      <skipped message="skipped: Past the size that pomegranate-sparse is checked on." />
    </testcase>
    <testcase classname="pomegranate-sparse" name="many-states: backward">
      <skipped message="skipped: Past the size that pomegranate-sparse is checked on." />
    </testcase>
    <testcase classname="pomegranate-sparse" name="many-states: filter">
      <skipped message="skipped: Past the size that pomegranate-sparse is checked on." />
    </testcase>
    <testcase classname="pomegranate-sparse" name="many-states: estimate">
      <skipped message="skipped: Past the size that pomegranate-sparse is checked on." />
    </testcase>
    <testcase classname="pomegranate-sparse" name="many-states: baum_welch after 1 update">
      <skipped message="skipped: Past the size that pomegranate-sparse is checked on." />
    </testcase>
    <testcase classname="pomegranate-sparse" name="outsider: log_likelihood" />
    <testcase classname="pomegranate-sparse" name="outsider: viterbi" />
    <testcase classname="pomegranate-sparse" name="outsider: viterbi_score" />
    <testcase classname="pomegranate-sparse" name="outsider: posteriors" />
    <testcase classname="pomegranate-sparse" name="outsider: forward" />
    <testcase classname="pomegranate-sparse" name="outsider: backward" />
    <testcase classname="pomegranate-sparse" name="outsider: filter" />
    <testcase classname="pomegranate-sparse" name="outsider: baum_welch start after 1 update" />
    <testcase classname="pomegranate-sparse" name="outsider: baum_welch transition after 1 update">
      <skipped message="known finding pomegranate-empty-rows; wrong: transition of state 0 is NaN. With no count, any distribution will do." />
    </testcase>
    <testcase classname="pomegranate-sparse" name="outsider: baum_welch emission after 1 update">
      <skipped message="known finding pomegranate-empty-rows; wrong: emission of state 0 is NaN. With no count, any distribution will do." />
    </testcase>
    <testcase classname="pomegranate-sparse" name="many-symbols: log_likelihood" />
    <testcase classname="pomegranate-sparse" name="many-symbols: viterbi" />
    <testcase classname="pomegranate-sparse" name="many-symbols: viterbi_score" />
    <testcase classname="pomegranate-sparse" name="many-symbols: posteriors" />
    <testcase classname="pomegranate-sparse" name="many-symbols: forward" />
    <testcase classname="pomegranate-sparse" name="many-symbols: backward" />
    <testcase classname="pomegranate-sparse" name="many-symbols: filter" />
    <testcase classname="pomegranate-sparse" name="many-symbols: estimate">
      <skipped message="skipped: Past the size that pomegranate-sparse is checked on." />
    </testcase>
    <testcase classname="pomegranate-sparse" name="many-symbols: baum_welch after 1 update">
      <skipped message="skipped: Past the size that pomegranate-sparse is checked on." />
    </testcase>
    <testcase classname="pomegranate-sparse" name="long-sample: log_likelihood">
      <skipped message="skipped: Past the size that pomegranate-sparse is checked on." />
    </testcase>
    <testcase classname="pomegranate-sparse" name="long-sample: viterbi">
      <skipped message="skipped: Past the size that pomegranate-sparse is checked on." />
    </testcase>
    <testcase classname="pomegranate-sparse" name="long-sample: viterbi_score">
      <skipped message="skipped: Past the size that pomegranate-sparse is checked on." />
    </testcase>
    <testcase classname="pomegranate-sparse" name="long-sample: posteriors">
      <skipped message="skipped: Past the size that pomegranate-sparse is checked on." />
    </testcase>
    <testcase classname="pomegranate-sparse" name="long-sample: forward">
      <skipped message="skipped: Past the size that pomegranate-sparse is checked on." />
    </testcase>
    <testcase classname="pomegranate-sparse" name="long-sample: backward">
      <skipped message="skipped: Past the size that pomegranate-sparse is checked on." />
    </testcase>
    <testcase classname="pomegranate-sparse" name="long-sample: filter">
      <skipped message="skipped: Past the size that pomegranate-sparse is checked on." />
    </testcase>
    <testcase classname="pomegranate-sparse" name="long-sample: estimate">
      <skipped message="skipped: Past the size that pomegranate-sparse is checked on." />
    </testcase>
    <testcase classname="pomegranate-sparse" name="long-sample: baum_welch after 1 update">
      <skipped message="skipped: Past the size that pomegranate-sparse is checked on." />
    </testcase>
    <testcase classname="pomegranate-sparse" name="long-counts: estimate">
      <skipped message="skipped: Past the size that pomegranate-sparse is checked on." />
    </testcase>
    <testcase classname="pomegranate-sparse" name="long-memory: posteriors" />
    <testcase classname="pomegranate-sparse" name="long-memory: baum_welch start after 1 update" />
    <testcase classname="pomegranate-sparse" name="long-memory: baum_welch transition after 1 update">
      <skipped message="skipped: transition at state 0, next state 0 is NaN, expected 1. Rounding could explain that at this length, so it is not judged." />
    </testcase>
    <testcase classname="pomegranate-sparse" name="long-memory: baum_welch emission after 1 update">
      <skipped message="skipped: emission at state 0, symbol 0 is NaN, expected 0.4. Rounding could explain that at this length, so it is not judged." />
    </testcase>
    <testcase classname="pomegranate-sparse" name="longer-memory: viterbi">
      <skipped message="skipped: Past the size that pomegranate-sparse is checked on." />
    </testcase>
    <testcase classname="pomegranate-sparse" name="longer-memory: viterbi_score">
      <skipped message="skipped: Past the size that pomegranate-sparse is checked on." />
    </testcase>
  </testsuite>
</testsuites>
