<?xml version="1.0" encoding="utf-8"?>
<testsuites name="hmmbench" tests="358" failures="0" errors="0" skipped="257" time="567.526250">
  <testsuite name="reference" tests="14" failures="0" errors="0" skipped="0" time="88.640930">
    <testcase classname="reference" name="log_likelihood" time="9.226599" />
    <testcase classname="reference" name="viterbi" time="9.178943" />
    <testcase classname="reference" name="viterbi_score" time="4.490146" />
    <testcase classname="reference" name="posteriors" time="8.617516" />
    <testcase classname="reference" name="forward" time="5.148585" />
    <testcase classname="reference" name="backward" time="4.605757" />
    <testcase classname="reference" name="filter" time="4.568839" />
    <testcase classname="reference" name="baum_welch" time="33.430871" />
    <testcase classname="reference" name="estimate" time="3.094353" />
    <testcase classname="reference" name="chain_log_partition" time="2.148323" />
    <testcase classname="reference" name="chain_viterbi" time="1.389412" />
    <testcase classname="reference" name="chain_marginals" time="0.942816" />
    <testcase classname="reference" name="chain_gradient" time="1.034897" />
    <testcase classname="reference" name="chain_log_probability" time="0.763873" />
  </testsuite>
  <testsuite name="crfsuite" tests="12" failures="0" errors="0" skipped="9" time="7.558256">
    <testcase classname="crfsuite" name="chain_log_partition: unsupported" time="0.004647">
      <skipped message="unsupported in 20 checks, such as: It has no chain_log_partition method.">unsupported in 20 checks, such as: It has no chain_log_partition method.</skipped>
    </testcase>
    <testcase classname="crfsuite" name="chain_viterbi" time="3.961707" />
    <testcase classname="crfsuite" name="chain_marginals" time="1.156798" />
    <testcase classname="crfsuite" name="chain_gradient: unsupported" time="0.000566">
      <skipped message="unsupported in 19 checks, such as: It has no chain_gradient method.">unsupported in 19 checks, such as: It has no chain_gradient method.</skipped>
    </testcase>
    <testcase classname="crfsuite" name="chain_log_probability" time="1.091771" />
    <testcase classname="crfsuite" name="chain_viterbi: unsupported" time="0.001316">
      <skipped message="unsupported in 2 checks, such as: It does not declare support for holes.">unsupported in 2 checks, such as: It does not declare support for holes.</skipped>
    </testcase>
    <testcase classname="crfsuite" name="chain_marginals: unsupported" time="0.000035">
      <skipped message="unsupported in 2 checks, such as: It does not declare support for holes.">unsupported in 2 checks, such as: It does not declare support for holes.</skipped>
    </testcase>
    <testcase classname="crfsuite" name="chain_log_probability: unsupported" time="0.000028">
      <skipped message="unsupported in 2 checks, such as: It does not declare support for holes.">unsupported in 2 checks, such as: It does not declare support for holes.</skipped>
    </testcase>
    <testcase classname="crfsuite" name="chain_marginals: known finding crfsuite-overflow; wrong" time="0.660414">
      <skipped message="known finding crfsuite-overflow; wrong in 45 checks, such as: chain_marginals at sequence 0, position 0, state 0 is NaN, expected 0.5.">known finding crfsuite-overflow; wrong in 45 checks, such as: chain_marginals at sequence 0, position 0, state 0 is NaN, expected 0.5.</skipped>
    </testcase>
    <testcase classname="crfsuite" name="chain_marginals: known finding crfsuite-underflow; wrong" time="0.005173">
      <skipped message="known finding crfsuite-underflow; wrong in 1 check, such as: chain_marginals at sequence 0, position 0, state 1 is 0, expected 1.">known finding crfsuite-underflow; wrong in 1 check, such as: chain_marginals at sequence 0, position 0, state 1 is 0, expected 1.</skipped>
    </testcase>
    <testcase classname="crfsuite" name="chain_log_probability: deliberate limit crfsuite-probability; wrong" time="0.101649">
      <skipped message="deliberate limit crfsuite-probability; wrong in 7 checks, such as: chain_log_probability is -inf, expected -900.">deliberate limit crfsuite-probability; wrong in 7 checks, such as: chain_log_probability is -inf, expected -900.</skipped>
    </testcase>
    <testcase classname="crfsuite" name="chain_log_probability: known finding crfsuite-overflow; wrong" time="0.574152">
      <skipped message="known finding crfsuite-overflow; wrong in 45 checks, such as: chain_log_probability at sequence 0 is NaN, expected -10707.618.">known finding crfsuite-overflow; wrong in 45 checks, such as: chain_log_probability at sequence 0 is NaN, expected -10707.618.</skipped>
    </testcase>
  </testsuite>
  <testsuite name="dynamax" tests="45" failures="0" errors="0" skipped="36" time="138.528616">
    <testcase classname="dynamax" name="log_likelihood" time="14.896495" />
    <testcase classname="dynamax" name="viterbi" time="20.308512" />
    <testcase classname="dynamax" name="viterbi_score: unsupported" time="0.001865">
      <skipped message="unsupported in 64 checks, such as: It has no viterbi_score method.">unsupported in 64 checks, such as: It has no viterbi_score method.</skipped>
    </testcase>
    <testcase classname="dynamax" name="posteriors" time="28.111966" />
    <testcase classname="dynamax" name="forward: unsupported" time="0.001851">
      <skipped message="unsupported in 62 checks, such as: It has no forward method.">unsupported in 62 checks, such as: It has no forward method.</skipped>
    </testcase>
    <testcase classname="dynamax" name="backward: unsupported" time="0.000661">
      <skipped message="unsupported in 62 checks, such as: It has no backward method.">unsupported in 62 checks, such as: It has no backward method.</skipped>
    </testcase>
    <testcase classname="dynamax" name="filter" time="18.456858" />
    <testcase classname="dynamax" name="baum_welch" time="30.216412" />
    <testcase classname="dynamax" name="estimate: unsupported" time="0.000793">
      <skipped message="unsupported in 26 checks, such as: It has no estimate method.">unsupported in 26 checks, such as: It has no estimate method.</skipped>
    </testcase>
    <testcase classname="dynamax" name="log_likelihood: unsupported" time="0.000281">
      <skipped message="unsupported in 9 checks, such as: It does not declare support for end.">unsupported in 9 checks, such as: It does not declare support for end.</skipped>
    </testcase>
    <testcase classname="dynamax" name="viterbi: unsupported" time="0.000185">
      <skipped message="unsupported in 10 checks, such as: It does not declare support for end.">unsupported in 10 checks, such as: It does not declare support for end.</skipped>
    </testcase>
    <testcase classname="dynamax" name="posteriors: unsupported" time="0.000124">
      <skipped message="unsupported in 10 checks, such as: It does not declare support for end.">unsupported in 10 checks, such as: It does not declare support for end.</skipped>
    </testcase>
    <testcase classname="dynamax" name="filter: unsupported" time="0.000112">
      <skipped message="unsupported in 10 checks, such as: It does not declare support for end.">unsupported in 10 checks, such as: It does not declare support for end.</skipped>
    </testcase>
    <testcase classname="dynamax" name="baum_welch: unsupported" time="0.001181">
      <skipped message="unsupported in 34 checks, such as: It does not declare support for end.">unsupported in 34 checks, such as: It does not declare support for end.</skipped>
    </testcase>
    <testcase classname="dynamax" name="baum_welch: known finding dynamax-unused-parameter; wrong" time="9.845278">
      <skipped message="known finding dynamax-unused-parameter; wrong in 59 checks, such as: emission at state 0, symbol 0 is NaN, expected 0.17170224.">known finding dynamax-unused-parameter; wrong in 59 checks, such as: emission at state 0, symbol 0 is NaN, expected 0.17170224.</skipped>
    </testcase>
    <testcase classname="dynamax" name="log_likelihood: known finding dynamax-floor; wrong" time="1.460311">
      <skipped message="known finding dynamax-floor; wrong in 9 checks, such as: log_likelihood is -140.59244, expected -984.94349.">known finding dynamax-floor; wrong in 9 checks, such as: log_likelihood is -140.59244, expected -984.94349.</skipped>
    </testcase>
    <testcase classname="dynamax" name="posteriors: known finding dynamax-floor; wrong" time="1.991474">
      <skipped message="known finding dynamax-floor; wrong in 6 checks, such as: posteriors at sequence 0, position 0, state 0 is NaN, expected 1.4174185e-191.">known finding dynamax-floor; wrong in 6 checks, such as: posteriors at sequence 0, position 0, state 0 is NaN, expected 1.4174185e-191.</skipped>
    </testcase>
    <testcase classname="dynamax" name="filter: known finding dynamax-floor; wrong" time="0.431258">
      <skipped message="known finding dynamax-floor; wrong in 4 checks, such as: filter at sequence 0, position 431, state 1 is 1, expected 0.">known finding dynamax-floor; wrong in 4 checks, such as: filter at sequence 0, position 431, state 1 is 1, expected 0.</skipped>
    </testcase>
    <testcase classname="dynamax" name="baum_welch: known finding dynamax-floor; wrong" time="0.377126">
      <skipped message="known finding dynamax-floor; wrong in 8 checks, such as: start at state 0 is 1, expected 1.4174185e-191.">known finding dynamax-floor; wrong in 8 checks, such as: start at state 0 is 1, expected 1.4174185e-191.</skipped>
    </testcase>
    <testcase classname="dynamax" name="log_likelihood: known finding dynamax-impossible; wrong" time="0.516213">
      <skipped message="known finding dynamax-impossible; wrong in 5 checks, such as: log_likelihood at sequence 3 is NaN, expected -inf.">known finding dynamax-impossible; wrong in 5 checks, such as: log_likelihood at sequence 3 is NaN, expected -inf.</skipped>
    </testcase>
    <testcase classname="dynamax" name="baum_welch: known finding dynamax-one-symbol; error" time="1.149967">
      <skipped message="known finding dynamax-one-symbol; error in 2 checks, such as: ValueError: Argument `concentration` must have `event_size` at least 2.">known finding dynamax-one-symbol; error in 2 checks, such as: ValueError: Argument `concentration` must have `event_size` at least 2.</skipped>
    </testcase>
    <testcase classname="dynamax" name="posteriors: known finding dynamax-smoother-cutoff; wrong" time="0.419145">
      <skipped message="known finding dynamax-smoother-cutoff; wrong in 3 checks, such as: posteriors at sequence 0, position 0, state 0 is NaN, expected 1.">known finding dynamax-smoother-cutoff; wrong in 3 checks, such as: posteriors at sequence 0, position 0, state 0 is NaN, expected 1.</skipped>
    </testcase>
    <testcase classname="dynamax" name="log_likelihood: skipped" time="0.002861">
      <skipped message="skipped in 379 checks, such as: The many mix-* cases would take too long. Name it with --backend to run them.">skipped in 379 checks, such as: The many mix-* cases would take too long. Name it with --backend to run them.</skipped>
    </testcase>
    <testcase classname="dynamax" name="viterbi: skipped" time="0.002265">
      <skipped message="skipped in 332 checks, such as: The many mix-* cases would take too long. Name it with --backend to run them.">skipped in 332 checks, such as: The many mix-* cases would take too long. Name it with --backend to run them.</skipped>
    </testcase>
    <testcase classname="dynamax" name="posteriors: skipped" time="0.002412">
      <skipped message="skipped in 332 checks, such as: The many mix-* cases would take too long. Name it with --backend to run them.">skipped in 332 checks, such as: The many mix-* cases would take too long. Name it with --backend to run them.</skipped>
    </testcase>
    <testcase classname="dynamax" name="filter: skipped" time="0.003596">
      <skipped message="skipped in 332 checks, such as: The many mix-* cases would take too long. Name it with --backend to run them.">skipped in 332 checks, such as: The many mix-* cases would take too long. Name it with --backend to run them.</skipped>
    </testcase>
    <testcase classname="dynamax" name="baum_welch: skipped" time="0.002198">
      <skipped message="skipped in 312 checks, such as: The many mix-* cases would take too long. Name it with --backend to run them.">skipped in 312 checks, such as: The many mix-* cases would take too long. Name it with --backend to run them.</skipped>
    </testcase>
    <testcase classname="dynamax" name="chain_log_partition" time="3.106116" />
    <testcase classname="dynamax" name="chain_viterbi" time="2.194672" />
    <testcase classname="dynamax" name="chain_marginals" time="2.853777" />
    <testcase classname="dynamax" name="chain_gradient" time="1.643232" />
    <testcase classname="dynamax" name="chain_log_probability: unsupported" time="0.000478">
      <skipped message="unsupported in 17 checks, such as: It has no chain_log_probability method.">unsupported in 17 checks, such as: It has no chain_log_probability method.</skipped>
    </testcase>
    <testcase classname="dynamax" name="chain_log_partition: unsupported" time="0.000045">
      <skipped message="unsupported in 2 checks, such as: It does not declare support for holes.">unsupported in 2 checks, such as: It does not declare support for holes.</skipped>
    </testcase>
    <testcase classname="dynamax" name="chain_viterbi: unsupported" time="0.000028">
      <skipped message="unsupported in 2 checks, such as: It does not declare support for holes.">unsupported in 2 checks, such as: It does not declare support for holes.</skipped>
    </testcase>
    <testcase classname="dynamax" name="chain_marginals: unsupported" time="0.000021">
      <skipped message="unsupported in 2 checks, such as: It does not declare support for holes.">unsupported in 2 checks, such as: It does not declare support for holes.</skipped>
    </testcase>
    <testcase classname="dynamax" name="chain_gradient: unsupported" time="0.000019">
      <skipped message="unsupported in 2 checks, such as: It does not declare support for holes.">unsupported in 2 checks, such as: It does not declare support for holes.</skipped>
    </testcase>
    <testcase classname="dynamax" name="chain_log_partition: known finding dynamax-chain-floor; wrong" time="0.015965">
      <skipped message="known finding dynamax-chain-floor; wrong in 4 checks, such as: chain_log_partition is -34.538776, expected -900.">known finding dynamax-chain-floor; wrong in 4 checks, such as: chain_log_partition is -34.538776, expected -900.</skipped>
    </testcase>
    <testcase classname="dynamax" name="chain_marginals: known finding dynamax-chain-smoother-cutoff; wrong" time="0.021257">
      <skipped message="known finding dynamax-chain-smoother-cutoff; wrong in 5 checks, such as: chain_marginals at sequence 0, position 0, state 0 is NaN, expected 0.">known finding dynamax-chain-smoother-cutoff; wrong in 5 checks, such as: chain_marginals at sequence 0, position 0, state 0 is NaN, expected 0.</skipped>
    </testcase>
    <testcase classname="dynamax" name="chain_gradient: known finding dynamax-chain-smoother-cutoff; wrong" time="0.025639">
      <skipped message="known finding dynamax-chain-smoother-cutoff; wrong in 17 checks, such as: start at state 0 is NaN, expected 0.">known finding dynamax-chain-smoother-cutoff; wrong in 17 checks, such as: start at state 0 is NaN, expected 0.</skipped>
    </testcase>
    <testcase classname="dynamax" name="chain_viterbi: deliberate limit dynamax-chain-range; wrong" time="0.453153">
      <skipped message="deliberate limit dynamax-chain-range; wrong in 2 checks, such as: The path's score at sequence 0 is -2000, expected -1000. The first wrong path leaves a best one at sequence 0, position 0: it is [1, 1, 1], and the best is [0, 1, 1].">deliberate limit dynamax-chain-range; wrong in 2 checks, such as: The path's score at sequence 0 is -2000, expected -1000. The first wrong path leaves a best one at sequence 0, position 0: it is [1, 1, 1], and the best is [0, 1, 1].</skipped>
    </testcase>
    <testcase classname="dynamax" name="chain_log_partition: known finding dynamax-chain-impossible; wrong" time="0.004022">
      <skipped message="known finding dynamax-chain-impossible; wrong in 1 check, such as: chain_log_partition at sequence 1 is 16.038144, expected -inf.">known finding dynamax-chain-impossible; wrong in 1 check, such as: chain_log_partition at sequence 1 is 16.038144, expected -inf.</skipped>
    </testcase>
    <testcase classname="dynamax" name="chain_log_partition: skipped" time="0.002094">
      <skipped message="skipped in 102 checks, such as: The many mix-* cases would take too long. Name it with --backend to run them.">skipped in 102 checks, such as: The many mix-* cases would take too long. Name it with --backend to run them.</skipped>
    </testcase>
    <testcase classname="dynamax" name="chain_viterbi: skipped" time="0.001652">
      <skipped message="skipped in 102 checks, such as: The many mix-* cases would take too long. Name it with --backend to run them.">skipped in 102 checks, such as: The many mix-* cases would take too long. Name it with --backend to run them.</skipped>
    </testcase>
    <testcase classname="dynamax" name="chain_marginals: skipped" time="0.003076">
      <skipped message="skipped in 102 checks, such as: The many mix-* cases would take too long. Name it with --backend to run them.">skipped in 102 checks, such as: The many mix-* cases would take too long. Name it with --backend to run them.</skipped>
    </testcase>
    <testcase classname="dynamax" name="chain_gradient: skipped" time="0.001970">
      <skipped message="skipped in 102 checks, such as: The many mix-* cases would take too long. Name it with --backend to run them.">skipped in 102 checks, such as: The many mix-* cases would take too long. Name it with --backend to run them.</skipped>
    </testcase>
  </testsuite>
  <testsuite name="dynamax-float32" tests="46" failures="0" errors="0" skipped="37" time="133.621732">
    <testcase classname="dynamax-float32" name="log_likelihood" time="14.622438" />
    <testcase classname="dynamax-float32" name="viterbi" time="22.118460" />
    <testcase classname="dynamax-float32" name="viterbi_score: unsupported" time="0.001723">
      <skipped message="unsupported in 64 checks, such as: It has no viterbi_score method.">unsupported in 64 checks, such as: It has no viterbi_score method.</skipped>
    </testcase>
    <testcase classname="dynamax-float32" name="posteriors" time="26.058448" />
    <testcase classname="dynamax-float32" name="forward: unsupported" time="0.001724">
      <skipped message="unsupported in 62 checks, such as: It has no forward method.">unsupported in 62 checks, such as: It has no forward method.</skipped>
    </testcase>
    <testcase classname="dynamax-float32" name="backward: unsupported" time="0.000583">
      <skipped message="unsupported in 62 checks, such as: It has no backward method.">unsupported in 62 checks, such as: It has no backward method.</skipped>
    </testcase>
    <testcase classname="dynamax-float32" name="filter" time="16.727380" />
    <testcase classname="dynamax-float32" name="baum_welch" time="29.097037" />
    <testcase classname="dynamax-float32" name="baum_welch: known finding dynamax-unused-parameter; wrong" time="9.978297">
      <skipped message="known finding dynamax-unused-parameter; wrong in 69 checks, such as: start at state 0 is NaN, expected 1.">known finding dynamax-unused-parameter; wrong in 69 checks, such as: start at state 0 is NaN, expected 1.</skipped>
    </testcase>
    <testcase classname="dynamax-float32" name="estimate: unsupported" time="0.000751">
      <skipped message="unsupported in 26 checks, such as: It has no estimate method.">unsupported in 26 checks, such as: It has no estimate method.</skipped>
    </testcase>
    <testcase classname="dynamax-float32" name="log_likelihood: unsupported" time="0.000260">
      <skipped message="unsupported in 9 checks, such as: It does not declare support for end.">unsupported in 9 checks, such as: It does not declare support for end.</skipped>
    </testcase>
    <testcase classname="dynamax-float32" name="viterbi: unsupported" time="0.000161">
      <skipped message="unsupported in 10 checks, such as: It does not declare support for end.">unsupported in 10 checks, such as: It does not declare support for end.</skipped>
    </testcase>
    <testcase classname="dynamax-float32" name="posteriors: unsupported" time="0.000098">
      <skipped message="unsupported in 10 checks, such as: It does not declare support for end.">unsupported in 10 checks, such as: It does not declare support for end.</skipped>
    </testcase>
    <testcase classname="dynamax-float32" name="filter: unsupported" time="0.000091">
      <skipped message="unsupported in 10 checks, such as: It does not declare support for end.">unsupported in 10 checks, such as: It does not declare support for end.</skipped>
    </testcase>
    <testcase classname="dynamax-float32" name="baum_welch: unsupported" time="0.001095">
      <skipped message="unsupported in 34 checks, such as: It does not declare support for end.">unsupported in 34 checks, such as: It does not declare support for end.</skipped>
    </testcase>
    <testcase classname="dynamax-float32" name="log_likelihood: known finding dynamax-floor; wrong" time="1.198531">
      <skipped message="known finding dynamax-floor; wrong in 8 checks, such as: log_likelihood is -140.59337, expected -984.94349.">known finding dynamax-floor; wrong in 8 checks, such as: log_likelihood is -140.59337, expected -984.94349.</skipped>
    </testcase>
    <testcase classname="dynamax-float32" name="posteriors: known finding dynamax-floor; wrong" time="1.344020">
      <skipped message="known finding dynamax-floor; wrong in 5 checks, such as: posteriors at sequence 0, position 0, state 0 is NaN, expected 1.4174185e-191.">known finding dynamax-floor; wrong in 5 checks, such as: posteriors at sequence 0, position 0, state 0 is NaN, expected 1.4174185e-191.</skipped>
    </testcase>
    <testcase classname="dynamax-float32" name="filter: known finding dynamax-floor; wrong" time="0.475193">
      <skipped message="known finding dynamax-floor; wrong in 4 checks, such as: filter at sequence 0, position 423, state 1 is 1, expected 0.">known finding dynamax-floor; wrong in 4 checks, such as: filter at sequence 0, position 423, state 1 is 1, expected 0.</skipped>
    </testcase>
    <testcase classname="dynamax-float32" name="baum_welch: known finding dynamax-floor; wrong" time="0.249414">
      <skipped message="known finding dynamax-floor; wrong in 5 checks, such as: emission at state 1, symbol 1 is 0.99897802, expected 0.6.">known finding dynamax-floor; wrong in 5 checks, such as: emission at state 1, symbol 1 is 0.99897802, expected 0.6.</skipped>
    </testcase>
    <testcase classname="dynamax-float32" name="log_likelihood: skipped" time="0.021995">
      <skipped message="skipped in 381 checks, such as: A parameter is too small for float32.">skipped in 381 checks, such as: A parameter is too small for float32.</skipped>
    </testcase>
    <testcase classname="dynamax-float32" name="viterbi: skipped" time="0.010809">
      <skipped message="skipped in 334 checks, such as: A parameter is too small for float32.">skipped in 334 checks, such as: A parameter is too small for float32.</skipped>
    </testcase>
    <testcase classname="dynamax-float32" name="posteriors: skipped" time="0.012012">
      <skipped message="skipped in 334 checks, such as: A parameter is too small for float32.">skipped in 334 checks, such as: A parameter is too small for float32.</skipped>
    </testcase>
    <testcase classname="dynamax-float32" name="filter: skipped" time="0.008207">
      <skipped message="skipped in 334 checks, such as: A parameter is too small for float32.">skipped in 334 checks, such as: A parameter is too small for float32.</skipped>
    </testcase>
    <testcase classname="dynamax-float32" name="baum_welch: skipped" time="0.013665">
      <skipped message="skipped in 314 checks, such as: A parameter is too small for float32.">skipped in 314 checks, such as: A parameter is too small for float32.</skipped>
    </testcase>
    <testcase classname="dynamax-float32" name="log_likelihood: imprecise" time="0.474203">
      <skipped message="imprecise in 1 check, such as: log_likelihood is -90325.648, expected -90354.417. Right code may lose up to 3.9e+02 here, in this precision.">imprecise in 1 check, such as: log_likelihood is -90325.648, expected -90354.417. Right code may lose up to 3.9e+02 here, in this precision.</skipped>
    </testcase>
    <testcase classname="dynamax-float32" name="log_likelihood: known finding dynamax-impossible; wrong" time="0.645352">
      <skipped message="known finding dynamax-impossible; wrong in 5 checks, such as: log_likelihood at sequence 3 is NaN, expected -inf.">known finding dynamax-impossible; wrong in 5 checks, such as: log_likelihood at sequence 3 is NaN, expected -inf.</skipped>
    </testcase>
    <testcase classname="dynamax-float32" name="baum_welch: known finding dynamax-one-symbol; error" time="0.945421">
      <skipped message="known finding dynamax-one-symbol; error in 2 checks, such as: ValueError: Argument `concentration` must have `event_size` at least 2.">known finding dynamax-one-symbol; error in 2 checks, such as: ValueError: Argument `concentration` must have `event_size` at least 2.</skipped>
    </testcase>
    <testcase classname="dynamax-float32" name="posteriors: known finding dynamax-smoother-cutoff; wrong" time="0.452925">
      <skipped message="known finding dynamax-smoother-cutoff; wrong in 2 checks, such as: posteriors at sequence 0, position 0, state 0 is NaN, expected 1.">known finding dynamax-smoother-cutoff; wrong in 2 checks, such as: posteriors at sequence 0, position 0, state 0 is NaN, expected 1.</skipped>
    </testcase>
    <testcase classname="dynamax-float32" name="chain_log_partition" time="2.116493" />
    <testcase classname="dynamax-float32" name="chain_viterbi" time="2.053813" />
    <testcase classname="dynamax-float32" name="chain_marginals" time="2.829602" />
    <testcase classname="dynamax-float32" name="chain_gradient" time="1.706133" />
    <testcase classname="dynamax-float32" name="chain_log_probability: unsupported" time="0.000448">
      <skipped message="unsupported in 17 checks, such as: It has no chain_log_probability method.">unsupported in 17 checks, such as: It has no chain_log_probability method.</skipped>
    </testcase>
    <testcase classname="dynamax-float32" name="chain_log_partition: unsupported" time="0.000047">
      <skipped message="unsupported in 2 checks, such as: It does not declare support for holes.">unsupported in 2 checks, such as: It does not declare support for holes.</skipped>
    </testcase>
    <testcase classname="dynamax-float32" name="chain_viterbi: unsupported" time="0.000023">
      <skipped message="unsupported in 2 checks, such as: It does not declare support for holes.">unsupported in 2 checks, such as: It does not declare support for holes.</skipped>
    </testcase>
    <testcase classname="dynamax-float32" name="chain_marginals: unsupported" time="0.000017">
      <skipped message="unsupported in 2 checks, such as: It does not declare support for holes.">unsupported in 2 checks, such as: It does not declare support for holes.</skipped>
    </testcase>
    <testcase classname="dynamax-float32" name="chain_gradient: unsupported" time="0.000015">
      <skipped message="unsupported in 2 checks, such as: It does not declare support for holes.">unsupported in 2 checks, such as: It does not declare support for holes.</skipped>
    </testcase>
    <testcase classname="dynamax-float32" name="chain_log_partition: known finding dynamax-chain-floor; wrong" time="0.023419">
      <skipped message="known finding dynamax-chain-floor; wrong in 4 checks, such as: chain_log_partition is 0, expected -900.">known finding dynamax-chain-floor; wrong in 4 checks, such as: chain_log_partition is 0, expected -900.</skipped>
    </testcase>
    <testcase classname="dynamax-float32" name="chain_marginals: known finding dynamax-chain-smoother-cutoff; wrong" time="0.032029">
      <skipped message="known finding dynamax-chain-smoother-cutoff; wrong in 5 checks, such as: chain_marginals at sequence 0, position 0, state 0 is NaN, expected 0.">known finding dynamax-chain-smoother-cutoff; wrong in 5 checks, such as: chain_marginals at sequence 0, position 0, state 0 is NaN, expected 0.</skipped>
    </testcase>
    <testcase classname="dynamax-float32" name="chain_gradient: known finding dynamax-chain-smoother-cutoff; wrong" time="0.028780">
      <skipped message="known finding dynamax-chain-smoother-cutoff; wrong in 18 checks, such as: start at state 0 is NaN, expected 0.">known finding dynamax-chain-smoother-cutoff; wrong in 18 checks, such as: start at state 0 is NaN, expected 0.</skipped>
    </testcase>
    <testcase classname="dynamax-float32" name="chain_viterbi: deliberate limit dynamax-chain-range; wrong" time="0.353877">
      <skipped message="deliberate limit dynamax-chain-range; wrong in 2 checks, such as: The path's score at sequence 0 is -2000, expected -1000. The first wrong path leaves a best one at sequence 0, position 0: it is [1, 1, 1], and the best is [0, 1, 1].">deliberate limit dynamax-chain-range; wrong in 2 checks, such as: The path's score at sequence 0 is -2000, expected -1000. The first wrong path leaves a best one at sequence 0, position 0: it is [1, 1, 1], and the best is [0, 1, 1].</skipped>
    </testcase>
    <testcase classname="dynamax-float32" name="chain_log_partition: known finding dynamax-chain-impossible; wrong" time="0.006305">
      <skipped message="known finding dynamax-chain-impossible; wrong in 1 check, such as: chain_log_partition at sequence 1 is 16.038145, expected -inf.">known finding dynamax-chain-impossible; wrong in 1 check, such as: chain_log_partition at sequence 1 is 16.038145, expected -inf.</skipped>
    </testcase>
    <testcase classname="dynamax-float32" name="chain_log_partition: skipped" time="0.003151">
      <skipped message="skipped in 102 checks, such as: The many mix-* cases would take too long. Name it with --backend to run them.">skipped in 102 checks, such as: The many mix-* cases would take too long. Name it with --backend to run them.</skipped>
    </testcase>
    <testcase classname="dynamax-float32" name="chain_viterbi: skipped" time="0.002845">
      <skipped message="skipped in 102 checks, such as: The many mix-* cases would take too long. Name it with --backend to run them.">skipped in 102 checks, such as: The many mix-* cases would take too long. Name it with --backend to run them.</skipped>
    </testcase>
    <testcase classname="dynamax-float32" name="chain_marginals: skipped" time="0.001849">
      <skipped message="skipped in 102 checks, such as: The many mix-* cases would take too long. Name it with --backend to run them.">skipped in 102 checks, such as: The many mix-* cases would take too long. Name it with --backend to run them.</skipped>
    </testcase>
    <testcase classname="dynamax-float32" name="chain_gradient: skipped" time="0.002593">
      <skipped message="skipped in 102 checks, such as: The many mix-* cases would take too long. Name it with --backend to run them.">skipped in 102 checks, such as: The many mix-* cases would take too long. Name it with --backend to run them.</skipped>
    </testcase>
  </testsuite>
  <testsuite name="hmmlearn" tests="16" failures="0" errors="0" skipped="10" time="51.995699">
    <testcase classname="hmmlearn" name="log_likelihood" time="4.032035" />
    <testcase classname="hmmlearn" name="viterbi" time="2.602937" />
    <testcase classname="hmmlearn" name="viterbi_score" time="2.000729" />
    <testcase classname="hmmlearn" name="posteriors" time="7.417281" />
    <testcase classname="hmmlearn" name="forward: unsupported" time="0.006050">
      <skipped message="unsupported in 62 checks, such as: It has no forward method.">unsupported in 62 checks, such as: It has no forward method.</skipped>
    </testcase>
    <testcase classname="hmmlearn" name="backward: unsupported" time="0.000683">
      <skipped message="unsupported in 62 checks, such as: It has no backward method.">unsupported in 62 checks, such as: It has no backward method.</skipped>
    </testcase>
    <testcase classname="hmmlearn" name="filter: unsupported" time="0.000567">
      <skipped message="unsupported in 62 checks, such as: It has no filter method.">unsupported in 62 checks, such as: It has no filter method.</skipped>
    </testcase>
    <testcase classname="hmmlearn" name="baum_welch" time="25.913322" />
    <testcase classname="hmmlearn" name="estimate" time="6.560911" />
    <testcase classname="hmmlearn" name="log_likelihood: unsupported" time="0.000270">
      <skipped message="unsupported in 11 checks, such as: It does not declare support for end.">unsupported in 11 checks, such as: It does not declare support for end.</skipped>
    </testcase>
    <testcase classname="hmmlearn" name="viterbi: unsupported" time="0.000208">
      <skipped message="unsupported in 14 checks, such as: It does not declare support for end.">unsupported in 14 checks, such as: It does not declare support for end.</skipped>
    </testcase>
    <testcase classname="hmmlearn" name="viterbi_score: unsupported" time="0.000154">
      <skipped message="unsupported in 14 checks, such as: It does not declare support for end.">unsupported in 14 checks, such as: It does not declare support for end.</skipped>
    </testcase>
    <testcase classname="hmmlearn" name="posteriors: unsupported" time="0.000149">
      <skipped message="unsupported in 14 checks, such as: It does not declare support for end.">unsupported in 14 checks, such as: It does not declare support for end.</skipped>
    </testcase>
    <testcase classname="hmmlearn" name="baum_welch: unsupported" time="0.001023">
      <skipped message="unsupported in 31 checks, such as: It does not declare support for end.">unsupported in 31 checks, such as: It does not declare support for end.</skipped>
    </testcase>
    <testcase classname="hmmlearn" name="baum_welch: known finding hmmlearn-empty-rows; wrong" time="1.284777">
      <skipped message="known finding hmmlearn-empty-rows; wrong in 199 checks, such as: transition of state 0 is not a distribution. With no count, any distribution will do.">known finding hmmlearn-empty-rows; wrong in 199 checks, such as: transition of state 0 is not a distribution. With no count, any distribution will do.</skipped>
    </testcase>
    <testcase classname="hmmlearn" name="estimate: known finding hmmlearn-empty-rows; wrong" time="2.174603">
      <skipped message="known finding hmmlearn-empty-rows; wrong in 324 checks, such as: transition of state 0 is not a distribution. With no count, any distribution will do.">known finding hmmlearn-empty-rows; wrong in 324 checks, such as: transition of state 0 is not a distribution. With no count, any distribution will do.</skipped>
    </testcase>
  </testsuite>
  <testsuite name="hmmlearn-scaling" tests="23" failures="0" errors="0" skipped="17" time="27.973887">
    <testcase classname="hmmlearn-scaling" name="log_likelihood" time="3.084265" />
    <testcase classname="hmmlearn-scaling" name="viterbi" time="2.668762" />
    <testcase classname="hmmlearn-scaling" name="viterbi_score" time="1.943721" />
    <testcase classname="hmmlearn-scaling" name="posteriors" time="3.075688" />
    <testcase classname="hmmlearn-scaling" name="forward: unsupported" time="0.001680">
      <skipped message="unsupported in 62 checks, such as: It has no forward method.">unsupported in 62 checks, such as: It has no forward method.</skipped>
    </testcase>
    <testcase classname="hmmlearn-scaling" name="backward: unsupported" time="0.000553">
      <skipped message="unsupported in 62 checks, such as: It has no backward method.">unsupported in 62 checks, such as: It has no backward method.</skipped>
    </testcase>
    <testcase classname="hmmlearn-scaling" name="filter: unsupported" time="0.000499">
      <skipped message="unsupported in 62 checks, such as: It has no filter method.">unsupported in 62 checks, such as: It has no filter method.</skipped>
    </testcase>
    <testcase classname="hmmlearn-scaling" name="baum_welch" time="12.562605" />
    <testcase classname="hmmlearn-scaling" name="estimate" time="2.325525" />
    <testcase classname="hmmlearn-scaling" name="log_likelihood: unsupported" time="0.000253">
      <skipped message="unsupported in 11 checks, such as: It does not declare support for end.">unsupported in 11 checks, such as: It does not declare support for end.</skipped>
    </testcase>
    <testcase classname="hmmlearn-scaling" name="viterbi: unsupported" time="0.000180">
      <skipped message="unsupported in 14 checks, such as: It does not declare support for end.">unsupported in 14 checks, such as: It does not declare support for end.</skipped>
    </testcase>
    <testcase classname="hmmlearn-scaling" name="viterbi_score: unsupported" time="0.000179">
      <skipped message="unsupported in 14 checks, such as: It does not declare support for end.">unsupported in 14 checks, such as: It does not declare support for end.</skipped>
    </testcase>
    <testcase classname="hmmlearn-scaling" name="posteriors: unsupported" time="0.000125">
      <skipped message="unsupported in 14 checks, such as: It does not declare support for end.">unsupported in 14 checks, such as: It does not declare support for end.</skipped>
    </testcase>
    <testcase classname="hmmlearn-scaling" name="baum_welch: unsupported" time="0.000933">
      <skipped message="unsupported in 31 checks, such as: It does not declare support for end.">unsupported in 31 checks, such as: It does not declare support for end.</skipped>
    </testcase>
    <testcase classname="hmmlearn-scaling" name="log_likelihood: known finding hmmlearn-underflow; wrong" time="0.020637">
      <skipped message="known finding hmmlearn-underflow; wrong in 3 checks, such as: log_likelihood is -1424.3884, expected -984.94349.">known finding hmmlearn-underflow; wrong in 3 checks, such as: log_likelihood is -1424.3884, expected -984.94349.</skipped>
    </testcase>
    <testcase classname="hmmlearn-scaling" name="posteriors: known finding hmmlearn-underflow; wrong" time="0.024811">
      <skipped message="known finding hmmlearn-underflow; wrong in 3 checks, such as: posteriors at sequence 0, position 0, state 0 is NaN, expected 1.4174185e-191.">known finding hmmlearn-underflow; wrong in 3 checks, such as: posteriors at sequence 0, position 0, state 0 is NaN, expected 1.4174185e-191.</skipped>
    </testcase>
    <testcase classname="hmmlearn-scaling" name="baum_welch: known finding hmmlearn-underflow; wrong" time="0.019360">
      <skipped message="known finding hmmlearn-underflow; wrong in 6 checks, such as: start at state 0 is NaN, expected 1.4174185e-191.">known finding hmmlearn-underflow; wrong in 6 checks, such as: start at state 0 is NaN, expected 1.4174185e-191.</skipped>
    </testcase>
    <testcase classname="hmmlearn-scaling" name="log_likelihood: deliberate limit hmmlearn-refuses-tiny; error" time="0.012175">
      <skipped message="deliberate limit hmmlearn-refuses-tiny; error in 2 checks, such as: ValueError: forward pass failed with underflow; consider using implementation='log' instead">deliberate limit hmmlearn-refuses-tiny; error in 2 checks, such as: ValueError: forward pass failed with underflow; consider using implementation='log' instead</skipped>
    </testcase>
    <testcase classname="hmmlearn-scaling" name="posteriors: deliberate limit hmmlearn-refuses-tiny; error" time="0.014374">
      <skipped message="deliberate limit hmmlearn-refuses-tiny; error in 2 checks, such as: ValueError: forward pass failed with underflow; consider using implementation='log' instead">deliberate limit hmmlearn-refuses-tiny; error in 2 checks, such as: ValueError: forward pass failed with underflow; consider using implementation='log' instead</skipped>
    </testcase>
    <testcase classname="hmmlearn-scaling" name="baum_welch: deliberate limit hmmlearn-refuses-tiny; error" time="0.013782">
      <skipped message="deliberate limit hmmlearn-refuses-tiny; error in 2 checks, such as: ValueError: forward pass failed with underflow; consider using implementation='log' instead">deliberate limit hmmlearn-refuses-tiny; error in 2 checks, such as: ValueError: forward pass failed with underflow; consider using implementation='log' instead</skipped>
    </testcase>
    <testcase classname="hmmlearn-scaling" name="log_likelihood: deliberate limit hmmlearn-refuses-impossible; error" time="0.422874">
      <skipped message="deliberate limit hmmlearn-refuses-impossible; error in 47 checks, such as: ValueError: forward pass failed with underflow; consider using implementation='log' instead">deliberate limit hmmlearn-refuses-impossible; error in 47 checks, such as: ValueError: forward pass failed with underflow; consider using implementation='log' instead</skipped>
    </testcase>
    <testcase classname="hmmlearn-scaling" name="baum_welch: known finding hmmlearn-empty-rows; wrong" time="0.710751">
      <skipped message="known finding hmmlearn-empty-rows; wrong in 196 checks, such as: transition of state 0 is not a distribution. With no count, any distribution will do.">known finding hmmlearn-empty-rows; wrong in 196 checks, such as: transition of state 0 is not a distribution. With no count, any distribution will do.</skipped>
    </testcase>
    <testcase classname="hmmlearn-scaling" name="estimate: known finding hmmlearn-empty-rows; wrong" time="1.070155">
      <skipped message="known finding hmmlearn-empty-rows; wrong in 324 checks, such as: transition of state 0 is not a distribution. With no count, any distribution will do.">known finding hmmlearn-empty-rows; wrong in 324 checks, such as: transition of state 0 is not a distribution. With no count, any distribution will do.</skipped>
    </testcase>
  </testsuite>
  <testsuite name="librosa" tests="8" failures="0" errors="0" skipped="7" time="0.980061">
    <testcase classname="librosa" name="chain_log_partition: unsupported" time="0.000221">
      <skipped message="unsupported in 20 checks, such as: It has no chain_log_partition method.">unsupported in 20 checks, such as: It has no chain_log_partition method.</skipped>
    </testcase>
    <testcase classname="librosa" name="chain_viterbi" time="0.755691" />
    <testcase classname="librosa" name="chain_marginals: unsupported" time="0.000556">
      <skipped message="unsupported in 19 checks, such as: It has no chain_marginals method.">unsupported in 19 checks, such as: It has no chain_marginals method.</skipped>
    </testcase>
    <testcase classname="librosa" name="chain_gradient: unsupported" time="0.000170">
      <skipped message="unsupported in 19 checks, such as: It has no chain_gradient method.">unsupported in 19 checks, such as: It has no chain_gradient method.</skipped>
    </testcase>
    <testcase classname="librosa" name="chain_log_probability: unsupported" time="0.000147">
      <skipped message="unsupported in 17 checks, such as: It has no chain_log_probability method.">unsupported in 17 checks, such as: It has no chain_log_probability method.</skipped>
    </testcase>
    <testcase classname="librosa" name="chain_viterbi: unsupported" time="0.000041">
      <skipped message="unsupported in 2 checks, such as: It does not declare support for holes.">unsupported in 2 checks, such as: It does not declare support for holes.</skipped>
    </testcase>
    <testcase classname="librosa" name="chain_viterbi: known finding librosa-forbidden-path; wrong" time="0.006904">
      <skipped message="known finding librosa-forbidden-path; wrong in 1 check, such as: The path's score is -inf, expected -900. The first wrong path leaves a best one at sequence 0, position 0: it is [0, 0, 0], and the best is [1, 1, 1].">known finding librosa-forbidden-path; wrong in 1 check, such as: The path's score is -inf, expected -900. The first wrong path leaves a best one at sequence 0, position 0: it is [0, 0, 0], and the best is [1, 1, 1].</skipped>
    </testcase>
    <testcase classname="librosa" name="chain_viterbi: deliberate limit librosa-range; wrong" time="0.216331">
      <skipped message="deliberate limit librosa-range; wrong in 14 checks, such as: The path's score at sequence 1 is -1000, expected -900. The first wrong path leaves a best one at sequence 1, position 1: it is [0, 1, 1], and the best is [0, 0, 0].">deliberate limit librosa-range; wrong in 14 checks, such as: The path's score at sequence 1 is -1000, expected -900. The first wrong path leaves a best one at sequence 1, position 1: it is [0, 1, 1], and the best is [0, 0, 0].</skipped>
    </testcase>
  </testsuite>
  <testsuite name="nltk" tests="29" failures="0" errors="0" skipped="20" time="26.901287">
    <testcase classname="nltk" name="log_likelihood" time="2.713075" />
    <testcase classname="nltk" name="viterbi" time="2.567087" />
    <testcase classname="nltk" name="viterbi_score" time="2.495178" />
    <testcase classname="nltk" name="posteriors" time="4.727921" />
    <testcase classname="nltk" name="forward" time="2.372088" />
    <testcase classname="nltk" name="backward" time="2.433492" />
    <testcase classname="nltk" name="filter" time="2.551614" />
    <testcase classname="nltk" name="baum_welch: known finding nltk-fixed-start; wrong" time="2.271497">
      <skipped message="known finding nltk-fixed-start; wrong in 112 checks, such as: start at state 0 is 0.6, expected 0.76882335.">known finding nltk-fixed-start; wrong in 112 checks, such as: start at state 0 is 0.6, expected 0.76882335.</skipped>
    </testcase>
    <testcase classname="nltk" name="baum_welch" time="4.115262" />
    <testcase classname="nltk" name="estimate" time="0.510966" />
    <testcase classname="nltk" name="log_likelihood: unsupported" time="0.000231">
      <skipped message="unsupported in 11 checks, such as: It does not declare support for end.">unsupported in 11 checks, such as: It does not declare support for end.</skipped>
    </testcase>
    <testcase classname="nltk" name="viterbi: unsupported" time="0.000171">
      <skipped message="unsupported in 14 checks, such as: It does not declare support for end.">unsupported in 14 checks, such as: It does not declare support for end.</skipped>
    </testcase>
    <testcase classname="nltk" name="viterbi_score: unsupported" time="0.000124">
      <skipped message="unsupported in 14 checks, such as: It does not declare support for end.">unsupported in 14 checks, such as: It does not declare support for end.</skipped>
    </testcase>
    <testcase classname="nltk" name="posteriors: unsupported" time="0.000121">
      <skipped message="unsupported in 14 checks, such as: It does not declare support for end.">unsupported in 14 checks, such as: It does not declare support for end.</skipped>
    </testcase>
    <testcase classname="nltk" name="forward: unsupported" time="0.000093">
      <skipped message="unsupported in 10 checks, such as: It does not declare support for end.">unsupported in 10 checks, such as: It does not declare support for end.</skipped>
    </testcase>
    <testcase classname="nltk" name="backward: unsupported" time="0.000091">
      <skipped message="unsupported in 10 checks, such as: It does not declare support for end.">unsupported in 10 checks, such as: It does not declare support for end.</skipped>
    </testcase>
    <testcase classname="nltk" name="filter: unsupported" time="0.000112">
      <skipped message="unsupported in 14 checks, such as: It does not declare support for end.">unsupported in 14 checks, such as: It does not declare support for end.</skipped>
    </testcase>
    <testcase classname="nltk" name="baum_welch: unsupported" time="0.001126">
      <skipped message="unsupported in 48 checks, such as: It does not declare support for end.">unsupported in 48 checks, such as: It does not declare support for end.</skipped>
    </testcase>
    <testcase classname="nltk" name="log_likelihood: skipped" time="0.006955">
      <skipped message="skipped in 308 checks, such as: The input is too large for so slow a backend.">skipped in 308 checks, such as: The input is too large for so slow a backend.</skipped>
    </testcase>
    <testcase classname="nltk" name="posteriors: skipped" time="0.014397">
      <skipped message="skipped in 265 checks, such as: The input is too large for so slow a backend.">skipped in 265 checks, such as: The input is too large for so slow a backend.</skipped>
    </testcase>
    <testcase classname="nltk" name="baum_welch: skipped" time="0.008607">
      <skipped message="skipped in 261 checks, such as: The input is too large for so slow a backend.">skipped in 261 checks, such as: The input is too large for so slow a backend.</skipped>
    </testcase>
    <testcase classname="nltk" name="baum_welch: known finding nltk-empty-rows; wrong" time="0.009932">
      <skipped message="known finding nltk-empty-rows; wrong in 5 checks, such as: transition of state 0 is NaN. With no count, any distribution will do.">known finding nltk-empty-rows; wrong in 5 checks, such as: transition of state 0 is NaN. With no count, any distribution will do.</skipped>
    </testcase>
    <testcase classname="nltk" name="estimate: known finding nltk-empty-rows; wrong" time="0.074516">
      <skipped message="known finding nltk-empty-rows; wrong in 9 checks, such as: transition of state 0 is not a distribution. With no count, any distribution will do.">known finding nltk-empty-rows; wrong in 9 checks, such as: transition of state 0 is not a distribution. With no count, any distribution will do.</skipped>
    </testcase>
    <testcase classname="nltk" name="viterbi: skipped" time="0.014345">
      <skipped message="skipped in 265 checks, such as: The input is too large for so slow a backend.">skipped in 265 checks, such as: The input is too large for so slow a backend.</skipped>
    </testcase>
    <testcase classname="nltk" name="viterbi_score: skipped" time="0.004607">
      <skipped message="skipped in 265 checks, such as: The input is too large for so slow a backend.">skipped in 265 checks, such as: The input is too large for so slow a backend.</skipped>
    </testcase>
    <testcase classname="nltk" name="forward: skipped" time="0.001858">
      <skipped message="skipped in 264 checks, such as: The many mix-* cases would take too long. Name it with --backend to run them.">skipped in 264 checks, such as: The many mix-* cases would take too long. Name it with --backend to run them.</skipped>
    </testcase>
    <testcase classname="nltk" name="backward: skipped" time="0.001836">
      <skipped message="skipped in 264 checks, such as: The many mix-* cases would take too long. Name it with --backend to run them.">skipped in 264 checks, such as: The many mix-* cases would take too long. Name it with --backend to run them.</skipped>
    </testcase>
    <testcase classname="nltk" name="filter: skipped" time="0.001863">
      <skipped message="skipped in 264 checks, such as: The many mix-* cases would take too long. Name it with --backend to run them.">skipped in 264 checks, such as: The many mix-* cases would take too long. Name it with --backend to run them.</skipped>
    </testcase>
    <testcase classname="nltk" name="estimate: skipped" time="0.002122">
      <skipped message="skipped in 264 checks, such as: The many mix-* cases would take too long. Name it with --backend to run them.">skipped in 264 checks, such as: The many mix-* cases would take too long. Name it with --backend to run them.</skipped>
    </testcase>
  </testsuite>
  <testsuite name="nltk-float32" tests="11" failures="0" errors="0" skipped="10" time="3.055049">
    <testcase classname="nltk-float32" name="log_likelihood: unsupported" time="0.000558">
      <skipped message="unsupported in 72 checks, such as: It has no log_likelihood method.">unsupported in 72 checks, such as: It has no log_likelihood method.</skipped>
    </testcase>
    <testcase classname="nltk-float32" name="viterbi" time="3.020254" />
    <testcase classname="nltk-float32" name="viterbi_score: unsupported" time="0.001603">
      <skipped message="unsupported in 64 checks, such as: It has no viterbi_score method.">unsupported in 64 checks, such as: It has no viterbi_score method.</skipped>
    </testcase>
    <testcase classname="nltk-float32" name="posteriors: unsupported" time="0.000593">
      <skipped message="unsupported in 66 checks, such as: It has no posteriors method.">unsupported in 66 checks, such as: It has no posteriors method.</skipped>
    </testcase>
    <testcase classname="nltk-float32" name="forward: unsupported" time="0.000455">
      <skipped message="unsupported in 62 checks, such as: It has no forward method.">unsupported in 62 checks, such as: It has no forward method.</skipped>
    </testcase>
    <testcase classname="nltk-float32" name="backward: unsupported" time="0.000440">
      <skipped message="unsupported in 62 checks, such as: It has no backward method.">unsupported in 62 checks, such as: It has no backward method.</skipped>
    </testcase>
    <testcase classname="nltk-float32" name="filter: unsupported" time="0.000420">
      <skipped message="unsupported in 62 checks, such as: It has no filter method.">unsupported in 62 checks, such as: It has no filter method.</skipped>
    </testcase>
    <testcase classname="nltk-float32" name="baum_welch: unsupported" time="0.010895">
      <skipped message="unsupported in 101 checks, such as: It has no baum_welch method.">unsupported in 101 checks, such as: It has no baum_welch method.</skipped>
    </testcase>
    <testcase classname="nltk-float32" name="estimate: unsupported" time="0.000249">
      <skipped message="unsupported in 26 checks, such as: It has no estimate method.">unsupported in 26 checks, such as: It has no estimate method.</skipped>
    </testcase>
    <testcase classname="nltk-float32" name="viterbi: unsupported" time="0.000206">
      <skipped message="unsupported in 14 checks, such as: It does not declare support for end.">unsupported in 14 checks, such as: It does not declare support for end.</skipped>
    </testcase>
    <testcase classname="nltk-float32" name="viterbi: skipped" time="0.019376">
      <skipped message="skipped in 266 checks, such as: A parameter is too small for float32.">skipped in 266 checks, such as: A parameter is too small for float32.</skipped>
    </testcase>
  </testsuite>
  <testsuite name="pomegranate" tests="31" failures="0" errors="0" skipped="22" time="25.103346">
    <testcase classname="pomegranate" name="log_likelihood" time="2.910217" />
    <testcase classname="pomegranate" name="viterbi" time="2.216143" />
    <testcase classname="pomegranate" name="viterbi_score" time="3.034887" />
    <testcase classname="pomegranate" name="posteriors" time="2.595613" />
    <testcase classname="pomegranate" name="forward" time="1.494832" />
    <testcase classname="pomegranate" name="backward" time="1.752445" />
    <testcase classname="pomegranate" name="filter" time="1.700796" />
    <testcase classname="pomegranate" name="baum_welch" time="4.900850" />
    <testcase classname="pomegranate" name="estimate" time="3.324368" />
    <testcase classname="pomegranate" name="log_likelihood: known finding pomegranate-underflow; wrong" time="0.070610">
      <skipped message="known finding pomegranate-underflow; wrong in 3 checks, such as: log_likelihood is -1424.3884, expected -984.94349.">known finding pomegranate-underflow; wrong in 3 checks, such as: log_likelihood is -1424.3884, expected -984.94349.</skipped>
    </testcase>
    <testcase classname="pomegranate" name="posteriors: known finding pomegranate-underflow; wrong" time="0.067425">
      <skipped message="known finding pomegranate-underflow; wrong in 2 checks, such as: posteriors at sequence 0, position 340, state 0 is NaN, expected 1.4174185e-191.">known finding pomegranate-underflow; wrong in 2 checks, such as: posteriors at sequence 0, position 340, state 0 is NaN, expected 1.4174185e-191.</skipped>
    </testcase>
    <testcase classname="pomegranate" name="forward: known finding pomegranate-underflow; wrong" time="0.040642">
      <skipped message="known finding pomegranate-underflow; wrong in 2 checks, such as: forward at sequence 0, position 340, state 1 is -inf, expected -785.87466.">known finding pomegranate-underflow; wrong in 2 checks, such as: forward at sequence 0, position 340, state 1 is -inf, expected -785.87466.</skipped>
    </testcase>
    <testcase classname="pomegranate" name="backward: known finding pomegranate-underflow; wrong" time="0.048299">
      <skipped message="known finding pomegranate-underflow; wrong in 2 checks, such as: backward at sequence 0, position 0, state 0 is -inf, expected -1423.5899.">known finding pomegranate-underflow; wrong in 2 checks, such as: backward at sequence 0, position 0, state 0 is -inf, expected -1423.5899.</skipped>
    </testcase>
    <testcase classname="pomegranate" name="filter: known finding pomegranate-underflow; wrong" time="0.047176">
      <skipped message="known finding pomegranate-underflow; wrong in 2 checks, such as: filter at sequence 0, position 817, state 0 is 1, expected 6.6624633e-18.">known finding pomegranate-underflow; wrong in 2 checks, such as: filter at sequence 0, position 817, state 0 is 1, expected 6.6624633e-18.</skipped>
    </testcase>
    <testcase classname="pomegranate" name="baum_welch: known finding pomegranate-underflow; wrong" time="0.040594">
      <skipped message="known finding pomegranate-underflow; wrong in 3 checks, such as: emission at state 0, symbol 0 is NaN, expected 0.4.">known finding pomegranate-underflow; wrong in 3 checks, such as: emission at state 0, symbol 0 is NaN, expected 0.4.</skipped>
    </testcase>
    <testcase classname="pomegranate" name="posteriors: known finding pomegranate-length-one; error" time="0.077848">
      <skipped message="known finding pomegranate-length-one; error in 9 checks, such as: RuntimeError: cannot reshape tensor of 0 elements into shape [1, 0, -1] because the unspecified dimension size -1 can be any value and is ambiguous">known finding pomegranate-length-one; error in 9 checks, such as: RuntimeError: cannot reshape tensor of 0 elements into shape [1, 0, -1] because the unspecified dimension size -1 can be any value and is ambiguous</skipped>
    </testcase>
    <testcase classname="pomegranate" name="baum_welch: known finding pomegranate-length-one; error" time="0.088602">
      <skipped message="known finding pomegranate-length-one; error in 13 checks, such as: RuntimeError: cannot reshape tensor of 0 elements into shape [1, 0, -1] because the unspecified dimension size -1 can be any value and is ambiguous">known finding pomegranate-length-one; error in 13 checks, such as: RuntimeError: cannot reshape tensor of 0 elements into shape [1, 0, -1] because the unspecified dimension size -1 can be any value and is ambiguous</skipped>
    </testcase>
    <testcase classname="pomegranate" name="log_likelihood: skipped" time="0.009303">
      <skipped message="skipped in 532 checks, such as: The input is too large for so slow a backend.">skipped in 532 checks, such as: The input is too large for so slow a backend.</skipped>
    </testcase>
    <testcase classname="pomegranate" name="viterbi: skipped" time="0.010591">
      <skipped message="skipped in 665 checks, such as: The input is too large for so slow a backend.">skipped in 665 checks, such as: The input is too large for so slow a backend.</skipped>
    </testcase>
    <testcase classname="pomegranate" name="viterbi_score: skipped" time="0.006461">
      <skipped message="skipped in 665 checks, such as: The input is too large for so slow a backend.">skipped in 665 checks, such as: The input is too large for so slow a backend.</skipped>
    </testcase>
    <testcase classname="pomegranate" name="posteriors: skipped" time="0.005143">
      <skipped message="skipped in 664 checks, such as: The input is too large for so slow a backend.">skipped in 664 checks, such as: The input is too large for so slow a backend.</skipped>
    </testcase>
    <testcase classname="pomegranate" name="baum_welch: skipped" time="0.006139">
      <skipped message="skipped in 517 checks, such as: The input is too large for so slow a backend.">skipped in 517 checks, such as: The input is too large for so slow a backend.</skipped>
    </testcase>
    <testcase classname="pomegranate" name="log_likelihood: known finding pomegranate-impossible-nan; wrong" time="0.021810">
      <skipped message="known finding pomegranate-impossible-nan; wrong in 3 checks, such as: log_likelihood at sequence 3 is NaN, expected -inf.">known finding pomegranate-impossible-nan; wrong in 3 checks, such as: log_likelihood at sequence 3 is NaN, expected -inf.</skipped>
    </testcase>
    <testcase classname="pomegranate" name="baum_welch: known finding pomegranate-empty-rows; wrong" time="0.158445">
      <skipped message="known finding pomegranate-empty-rows; wrong in 13 checks, such as: transition of state 2 is NaN. With no count, any distribution will do.">known finding pomegranate-empty-rows; wrong in 13 checks, such as: transition of state 2 is NaN. With no count, any distribution will do.</skipped>
    </testcase>
    <testcase classname="pomegranate" name="estimate: known finding pomegranate-length-one; error" time="0.024517">
      <skipped message="known finding pomegranate-length-one; error in 2 checks, such as: RuntimeError: cannot reshape tensor of 0 elements into shape [1, 0, -1] because the unspecified dimension size -1 can be any value and is ambiguous">known finding pomegranate-length-one; error in 2 checks, such as: RuntimeError: cannot reshape tensor of 0 elements into shape [1, 0, -1] because the unspecified dimension size -1 can be any value and is ambiguous</skipped>
    </testcase>
    <testcase classname="pomegranate" name="estimate: known finding pomegranate-empty-rows; wrong" time="0.431936">
      <skipped message="known finding pomegranate-empty-rows; wrong in 7 checks, such as: transition of state 1 is not a distribution. With no count, any distribution will do.">known finding pomegranate-empty-rows; wrong in 7 checks, such as: transition of state 1 is not a distribution. With no count, any distribution will do.</skipped>
    </testcase>
    <testcase classname="pomegranate" name="baum_welch: unsupported" time="0.000236">
      <skipped message="unsupported in 6 checks, such as: It does not declare support for frozen.">unsupported in 6 checks, such as: It does not declare support for frozen.</skipped>
    </testcase>
    <testcase classname="pomegranate" name="estimate: skipped" time="0.006693">
      <skipped message="skipped in 266 checks, such as: The input is too large for so slow a backend.">skipped in 266 checks, such as: The input is too large for so slow a backend.</skipped>
    </testcase>
    <testcase classname="pomegranate" name="forward: skipped" time="0.003092">
      <skipped message="skipped in 481 checks, such as: The many mix-* cases would take too long. Name it with --backend to run them.">skipped in 481 checks, such as: The many mix-* cases would take too long. Name it with --backend to run them.</skipped>
    </testcase>
    <testcase classname="pomegranate" name="backward: skipped" time="0.003132">
      <skipped message="skipped in 481 checks, such as: The many mix-* cases would take too long. Name it with --backend to run them.">skipped in 481 checks, such as: The many mix-* cases would take too long. Name it with --backend to run them.</skipped>
    </testcase>
    <testcase classname="pomegranate" name="filter: skipped" time="0.004501">
      <skipped message="skipped in 663 checks, such as: The many mix-* cases would take too long. Name it with --backend to run them.">skipped in 663 checks, such as: The many mix-* cases would take too long. Name it with --backend to run them.</skipped>
    </testcase>
  </testsuite>
  <testsuite name="pomegranate-direct" tests="17" failures="0" errors="0" skipped="14" time="5.752445">
    <testcase classname="pomegranate-direct" name="log_likelihood" time="1.203484" />
    <testcase classname="pomegranate-direct" name="viterbi" time="2.017920" />
    <testcase classname="pomegranate-direct" name="viterbi_score: unsupported" time="0.001673">
      <skipped message="unsupported in 64 checks, such as: It has no viterbi_score method.">unsupported in 64 checks, such as: It has no viterbi_score method.</skipped>
    </testcase>
    <testcase classname="pomegranate-direct" name="posteriors" time="2.361806" />
    <testcase classname="pomegranate-direct" name="forward: unsupported" time="0.001587">
      <skipped message="unsupported in 62 checks, such as: It has no forward method.">unsupported in 62 checks, such as: It has no forward method.</skipped>
    </testcase>
    <testcase classname="pomegranate-direct" name="backward: unsupported" time="0.000635">
      <skipped message="unsupported in 62 checks, such as: It has no backward method.">unsupported in 62 checks, such as: It has no backward method.</skipped>
    </testcase>
    <testcase classname="pomegranate-direct" name="filter: unsupported" time="0.000460">
      <skipped message="unsupported in 62 checks, such as: It has no filter method.">unsupported in 62 checks, such as: It has no filter method.</skipped>
    </testcase>
    <testcase classname="pomegranate-direct" name="baum_welch: unsupported" time="0.004592">
      <skipped message="unsupported in 101 checks, such as: It has no baum_welch method.">unsupported in 101 checks, such as: It has no baum_welch method.</skipped>
    </testcase>
    <testcase classname="pomegranate-direct" name="estimate: unsupported" time="0.000262">
      <skipped message="unsupported in 26 checks, such as: It has no estimate method.">unsupported in 26 checks, such as: It has no estimate method.</skipped>
    </testcase>
    <testcase classname="pomegranate-direct" name="log_likelihood: known finding pomegranate-underflow; wrong" time="0.047745">
      <skipped message="known finding pomegranate-underflow; wrong in 3 checks, such as: log_likelihood is -1424.3884, expected -984.94349.">known finding pomegranate-underflow; wrong in 3 checks, such as: log_likelihood is -1424.3884, expected -984.94349.</skipped>
    </testcase>
    <testcase classname="pomegranate-direct" name="posteriors: known finding pomegranate-underflow; wrong" time="0.064734">
      <skipped message="known finding pomegranate-underflow; wrong in 2 checks, such as: posteriors at sequence 0, position 340, state 0 is NaN, expected 1.4174185e-191.">known finding pomegranate-underflow; wrong in 2 checks, such as: posteriors at sequence 0, position 340, state 0 is NaN, expected 1.4174185e-191.</skipped>
    </testcase>
    <testcase classname="pomegranate-direct" name="log_likelihood: skipped" time="0.009584">
      <skipped message="skipped in 532 checks, such as: The input is too large for so slow a backend.">skipped in 532 checks, such as: The input is too large for so slow a backend.</skipped>
    </testcase>
    <testcase classname="pomegranate-direct" name="viterbi: skipped" time="0.009349">
      <skipped message="skipped in 483 checks, such as: The input is too large for so slow a backend.">skipped in 483 checks, such as: The input is too large for so slow a backend.</skipped>
    </testcase>
    <testcase classname="pomegranate-direct" name="posteriors: skipped" time="0.012971">
      <skipped message="skipped in 482 checks, such as: The input is too large for so slow a backend.">skipped in 482 checks, such as: The input is too large for so slow a backend.</skipped>
    </testcase>
    <testcase classname="pomegranate-direct" name="log_likelihood: known finding pomegranate-impossible-nan; wrong" time="0.015627">
      <skipped message="known finding pomegranate-impossible-nan; wrong in 3 checks, such as: log_likelihood at sequence 3 is NaN, expected -inf.">known finding pomegranate-impossible-nan; wrong in 3 checks, such as: log_likelihood at sequence 3 is NaN, expected -inf.</skipped>
    </testcase>
    <testcase classname="pomegranate-direct" name="viterbi: unsupported" time="0.000010">
      <skipped message="unsupported in 1 check, such as: It does not declare support for constraints.">unsupported in 1 check, such as: It does not declare support for constraints.</skipped>
    </testcase>
    <testcase classname="pomegranate-direct" name="posteriors: unsupported" time="0.000006">
      <skipped message="unsupported in 1 check, such as: It does not declare support for constraints.">unsupported in 1 check, such as: It does not declare support for constraints.</skipped>
    </testcase>
  </testsuite>
  <testsuite name="pomegranate-direct-float32" tests="18" failures="0" errors="0" skipped="15" time="5.450686">
    <testcase classname="pomegranate-direct-float32" name="log_likelihood" time="0.839371" />
    <testcase classname="pomegranate-direct-float32" name="viterbi" time="1.931698" />
    <testcase classname="pomegranate-direct-float32" name="viterbi_score: unsupported" time="0.001702">
      <skipped message="unsupported in 64 checks, such as: It has no viterbi_score method.">unsupported in 64 checks, such as: It has no viterbi_score method.</skipped>
    </testcase>
    <testcase classname="pomegranate-direct-float32" name="posteriors" time="2.076431" />
    <testcase classname="pomegranate-direct-float32" name="forward: unsupported" time="0.001888">
      <skipped message="unsupported in 62 checks, such as: It has no forward method.">unsupported in 62 checks, such as: It has no forward method.</skipped>
    </testcase>
    <testcase classname="pomegranate-direct-float32" name="backward: unsupported" time="0.000580">
      <skipped message="unsupported in 62 checks, such as: It has no backward method.">unsupported in 62 checks, such as: It has no backward method.</skipped>
    </testcase>
    <testcase classname="pomegranate-direct-float32" name="filter: unsupported" time="0.000569">
      <skipped message="unsupported in 62 checks, such as: It has no filter method.">unsupported in 62 checks, such as: It has no filter method.</skipped>
    </testcase>
    <testcase classname="pomegranate-direct-float32" name="baum_welch: unsupported" time="0.004467">
      <skipped message="unsupported in 101 checks, such as: It has no baum_welch method.">unsupported in 101 checks, such as: It has no baum_welch method.</skipped>
    </testcase>
    <testcase classname="pomegranate-direct-float32" name="estimate: unsupported" time="0.000264">
      <skipped message="unsupported in 26 checks, such as: It has no estimate method.">unsupported in 26 checks, such as: It has no estimate method.</skipped>
    </testcase>
    <testcase classname="pomegranate-direct-float32" name="log_likelihood: known finding pomegranate-underflow-float32; wrong" time="0.066076">
      <skipped message="known finding pomegranate-underflow-float32; wrong in 4 checks, such as: log_likelihood is -1424.3987, expected -984.94349.">known finding pomegranate-underflow-float32; wrong in 4 checks, such as: log_likelihood is -1424.3987, expected -984.94349.</skipped>
    </testcase>
    <testcase classname="pomegranate-direct-float32" name="posteriors: known finding pomegranate-underflow-float32; wrong" time="0.109584">
      <skipped message="known finding pomegranate-underflow-float32; wrong in 3 checks, such as: posteriors at sequence 0, position 48, state 0 is NaN, expected 1.4174185e-191.">known finding pomegranate-underflow-float32; wrong in 3 checks, such as: posteriors at sequence 0, position 48, state 0 is NaN, expected 1.4174185e-191.</skipped>
    </testcase>
    <testcase classname="pomegranate-direct-float32" name="log_likelihood: skipped" time="0.037534">
      <skipped message="skipped in 534 checks, such as: A parameter is too small for float32.">skipped in 534 checks, such as: A parameter is too small for float32.</skipped>
    </testcase>
    <testcase classname="pomegranate-direct-float32" name="viterbi: skipped" time="0.019673">
      <skipped message="skipped in 485 checks, such as: A parameter is too small for float32.">skipped in 485 checks, such as: A parameter is too small for float32.</skipped>
    </testcase>
    <testcase classname="pomegranate-direct-float32" name="posteriors: skipped" time="0.015794">
      <skipped message="skipped in 484 checks, such as: A parameter is too small for float32.">skipped in 484 checks, such as: A parameter is too small for float32.</skipped>
    </testcase>
    <testcase classname="pomegranate-direct-float32" name="log_likelihood: known finding pomegranate-impossible-nan; wrong" time="0.011175">
      <skipped message="known finding pomegranate-impossible-nan; wrong in 3 checks, such as: log_likelihood at sequence 3 is NaN, expected -inf.">known finding pomegranate-impossible-nan; wrong in 3 checks, such as: log_likelihood at sequence 3 is NaN, expected -inf.</skipped>
    </testcase>
    <testcase classname="pomegranate-direct-float32" name="log_likelihood: imprecise" time="0.333866">
      <skipped message="imprecise in 1 check, such as: log_likelihood at sequence 1 is -26540.945, expected -26536.791. Right code may lose up to 21 here, in this precision.">imprecise in 1 check, such as: log_likelihood at sequence 1 is -26540.945, expected -26536.791. Right code may lose up to 21 here, in this precision.</skipped>
    </testcase>
    <testcase classname="pomegranate-direct-float32" name="viterbi: unsupported" time="0.000008">
      <skipped message="unsupported in 1 check, such as: It does not declare support for constraints.">unsupported in 1 check, such as: It does not declare support for constraints.</skipped>
    </testcase>
    <testcase classname="pomegranate-direct-float32" name="posteriors: unsupported" time="0.000006">
      <skipped message="unsupported in 1 check, such as: It does not declare support for constraints.">unsupported in 1 check, such as: It does not declare support for constraints.</skipped>
    </testcase>
  </testsuite>
  <testsuite name="pomegranate-float32" tests="34" failures="0" errors="0" skipped="25" time="24.141099">
    <testcase classname="pomegranate-float32" name="log_likelihood" time="2.010999" />
    <testcase classname="pomegranate-float32" name="viterbi" time="2.275306" />
    <testcase classname="pomegranate-float32" name="viterbi_score" time="3.247351" />
    <testcase classname="pomegranate-float32" name="posteriors" time="2.725431" />
    <testcase classname="pomegranate-float32" name="forward" time="1.171769" />
    <testcase classname="pomegranate-float32" name="backward" time="1.532674" />
    <testcase classname="pomegranate-float32" name="filter" time="1.370723" />
    <testcase classname="pomegranate-float32" name="baum_welch" time="4.404781" />
    <testcase classname="pomegranate-float32" name="estimate" time="2.819511" />
    <testcase classname="pomegranate-float32" name="log_likelihood: known finding pomegranate-underflow-float32; wrong" time="0.074937">
      <skipped message="known finding pomegranate-underflow-float32; wrong in 4 checks, such as: log_likelihood is -1424.3987, expected -984.94349.">known finding pomegranate-underflow-float32; wrong in 4 checks, such as: log_likelihood is -1424.3987, expected -984.94349.</skipped>
    </testcase>
    <testcase classname="pomegranate-float32" name="posteriors: known finding pomegranate-underflow-float32; wrong" time="0.127273">
      <skipped message="known finding pomegranate-underflow-float32; wrong in 3 checks, such as: posteriors at sequence 0, position 48, state 0 is NaN, expected 1.4174185e-191.">known finding pomegranate-underflow-float32; wrong in 3 checks, such as: posteriors at sequence 0, position 48, state 0 is NaN, expected 1.4174185e-191.</skipped>
    </testcase>
    <testcase classname="pomegranate-float32" name="forward: known finding pomegranate-underflow-float32; wrong" time="0.047417">
      <skipped message="known finding pomegranate-underflow-float32; wrong in 2 checks, such as: forward at sequence 0, position 48, state 1 is -inf, expected -113.51982.">known finding pomegranate-underflow-float32; wrong in 2 checks, such as: forward at sequence 0, position 48, state 1 is -inf, expected -113.51982.</skipped>
    </testcase>
    <testcase classname="pomegranate-float32" name="backward: known finding pomegranate-underflow-float32; wrong" time="0.044512">
      <skipped message="known finding pomegranate-underflow-float32; wrong in 2 checks, such as: backward at sequence 0, position 0, state 0 is -inf, expected -1423.5899.">known finding pomegranate-underflow-float32; wrong in 2 checks, such as: backward at sequence 0, position 0, state 0 is -inf, expected -1423.5899.</skipped>
    </testcase>
    <testcase classname="pomegranate-float32" name="filter: known finding pomegranate-underflow-float32; wrong" time="0.049042">
      <skipped message="known finding pomegranate-underflow-float32; wrong in 2 checks, such as: filter at sequence 0, position 817, state 0 is 1, expected 6.6624633e-18.">known finding pomegranate-underflow-float32; wrong in 2 checks, such as: filter at sequence 0, position 817, state 0 is 1, expected 6.6624633e-18.</skipped>
    </testcase>
    <testcase classname="pomegranate-float32" name="baum_welch: known finding pomegranate-underflow-float32; wrong" time="0.061954">
      <skipped message="known finding pomegranate-underflow-float32; wrong in 4 checks, such as: transition at state 1, next state 0 is NaN, expected 0.">known finding pomegranate-underflow-float32; wrong in 4 checks, such as: transition at state 1, next state 0 is NaN, expected 0.</skipped>
    </testcase>
    <testcase classname="pomegranate-float32" name="log_likelihood: skipped" time="0.041956">
      <skipped message="skipped in 534 checks, such as: A parameter is too small for float32.">skipped in 534 checks, such as: A parameter is too small for float32.</skipped>
    </testcase>
    <testcase classname="pomegranate-float32" name="viterbi: skipped" time="0.032861">
      <skipped message="skipped in 667 checks, such as: A parameter is too small for float32.">skipped in 667 checks, such as: A parameter is too small for float32.</skipped>
    </testcase>
    <testcase classname="pomegranate-float32" name="viterbi_score: skipped" time="0.024136">
      <skipped message="skipped in 667 checks, such as: A parameter is too small for float32.">skipped in 667 checks, such as: A parameter is too small for float32.</skipped>
    </testcase>
    <testcase classname="pomegranate-float32" name="posteriors: skipped" time="0.021659">
      <skipped message="skipped in 666 checks, such as: A parameter is too small for float32.">skipped in 666 checks, such as: A parameter is too small for float32.</skipped>
    </testcase>
    <testcase classname="pomegranate-float32" name="forward: skipped" time="0.011396">
      <skipped message="skipped in 483 checks, such as: A parameter is too small for float32.">skipped in 483 checks, such as: A parameter is too small for float32.</skipped>
    </testcase>
    <testcase classname="pomegranate-float32" name="backward: skipped" time="0.013440">
      <skipped message="skipped in 483 checks, such as: A parameter is too small for float32.">skipped in 483 checks, such as: A parameter is too small for float32.</skipped>
    </testcase>
    <testcase classname="pomegranate-float32" name="filter: skipped" time="0.023812">
      <skipped message="skipped in 665 checks, such as: A parameter is too small for float32.">skipped in 665 checks, such as: A parameter is too small for float32.</skipped>
    </testcase>
    <testcase classname="pomegranate-float32" name="baum_welch: skipped" time="0.017984">
      <skipped message="skipped in 519 checks, such as: A parameter is too small for float32.">skipped in 519 checks, such as: A parameter is too small for float32.</skipped>
    </testcase>
    <testcase classname="pomegranate-float32" name="log_likelihood: known finding pomegranate-impossible-nan; wrong" time="0.031920">
      <skipped message="known finding pomegranate-impossible-nan; wrong in 3 checks, such as: log_likelihood at sequence 3 is NaN, expected -inf.">known finding pomegranate-impossible-nan; wrong in 3 checks, such as: log_likelihood at sequence 3 is NaN, expected -inf.</skipped>
    </testcase>
    <testcase classname="pomegranate-float32" name="posteriors: known finding pomegranate-length-one; error" time="0.041407">
      <skipped message="known finding pomegranate-length-one; error in 7 checks, such as: RuntimeError: cannot reshape tensor of 0 elements into shape [5, 0, -1] because the unspecified dimension size -1 can be any value and is ambiguous">known finding pomegranate-length-one; error in 7 checks, such as: RuntimeError: cannot reshape tensor of 0 elements into shape [5, 0, -1] because the unspecified dimension size -1 can be any value and is ambiguous</skipped>
    </testcase>
    <testcase classname="pomegranate-float32" name="baum_welch: known finding pomegranate-length-one; error" time="0.074756">
      <skipped message="known finding pomegranate-length-one; error in 11 checks, such as: RuntimeError: cannot reshape tensor of 0 elements into shape [5, 0, -1] because the unspecified dimension size -1 can be any value and is ambiguous">known finding pomegranate-length-one; error in 11 checks, such as: RuntimeError: cannot reshape tensor of 0 elements into shape [5, 0, -1] because the unspecified dimension size -1 can be any value and is ambiguous</skipped>
    </testcase>
    <testcase classname="pomegranate-float32" name="baum_welch: known finding pomegranate-empty-rows; wrong" time="0.176081">
      <skipped message="known finding pomegranate-empty-rows; wrong in 13 checks, such as: transition of state 2 is NaN. With no count, any distribution will do.">known finding pomegranate-empty-rows; wrong in 13 checks, such as: transition of state 2 is NaN. With no count, any distribution will do.</skipped>
    </testcase>
    <testcase classname="pomegranate-float32" name="estimate: known finding pomegranate-length-one; error" time="0.019555">
      <skipped message="known finding pomegranate-length-one; error in 2 checks, such as: RuntimeError: cannot reshape tensor of 0 elements into shape [1, 0, -1] because the unspecified dimension size -1 can be any value and is ambiguous">known finding pomegranate-length-one; error in 2 checks, such as: RuntimeError: cannot reshape tensor of 0 elements into shape [1, 0, -1] because the unspecified dimension size -1 can be any value and is ambiguous</skipped>
    </testcase>
    <testcase classname="pomegranate-float32" name="estimate: known finding pomegranate-empty-rows; wrong" time="0.376599">
      <skipped message="known finding pomegranate-empty-rows; wrong in 7 checks, such as: transition of state 1 is not a distribution. With no count, any distribution will do.">known finding pomegranate-empty-rows; wrong in 7 checks, such as: transition of state 1 is not a distribution. With no count, any distribution will do.</skipped>
    </testcase>
    <testcase classname="pomegranate-float32" name="baum_welch: unsupported" time="0.000246">
      <skipped message="unsupported in 6 checks, such as: It does not declare support for frozen.">unsupported in 6 checks, such as: It does not declare support for frozen.</skipped>
    </testcase>
    <testcase classname="pomegranate-float32" name="estimate: skipped" time="0.010005">
      <skipped message="skipped in 266 checks, such as: The input is too large for so slow a backend.">skipped in 266 checks, such as: The input is too large for so slow a backend.</skipped>
    </testcase>
    <testcase classname="pomegranate-float32" name="log_likelihood: imprecise" time="0.324956">
      <skipped message="imprecise in 1 check, such as: log_likelihood at sequence 1 is -26540.945, expected -26536.791. Right code may lose up to 21 here, in this precision.">imprecise in 1 check, such as: log_likelihood at sequence 1 is -26540.945, expected -26536.791. Right code may lose up to 21 here, in this precision.</skipped>
    </testcase>
    <testcase classname="pomegranate-float32" name="forward: imprecise" time="0.422450">
      <skipped message="imprecise in 1 check, such as: forward at sequence 1, position 20498, state 1 is -26541.25, expected -26537.094. Right code may lose up to 21 here, in this precision.">imprecise in 1 check, such as: forward at sequence 1, position 20498, state 1 is -26541.25, expected -26537.094. Right code may lose up to 21 here, in this precision.</skipped>
    </testcase>
    <testcase classname="pomegranate-float32" name="estimate: known finding pomegranate-drift; wrong" time="0.512200">
      <skipped message="known finding pomegranate-drift; wrong in 1 check, such as: transition at state 0, next state 0 is NaN, expected 0.041740675.">known finding pomegranate-drift; wrong in 1 check, such as: transition at state 0, next state 0 is NaN, expected 0.041740675.</skipped>
    </testcase>
  </testsuite>
  <testsuite name="pomegranate-sparse" tests="30" failures="0" errors="0" skipped="21" time="16.326246">
    <testcase classname="pomegranate-sparse" name="log_likelihood" time="1.842241" />
    <testcase classname="pomegranate-sparse" name="viterbi" time="1.640601" />
    <testcase classname="pomegranate-sparse" name="viterbi_score" time="1.970411" />
    <testcase classname="pomegranate-sparse" name="posteriors" time="1.601589" />
    <testcase classname="pomegranate-sparse" name="forward" time="1.030556" />
    <testcase classname="pomegranate-sparse" name="backward" time="1.111095" />
    <testcase classname="pomegranate-sparse" name="filter" time="0.997703" />
    <testcase classname="pomegranate-sparse" name="baum_welch" time="3.857558" />
    <testcase classname="pomegranate-sparse" name="estimate" time="0.949140" />
    <testcase classname="pomegranate-sparse" name="log_likelihood: known finding pomegranate-underflow-float32; wrong" time="0.159521">
      <skipped message="known finding pomegranate-underflow-float32; wrong in 4 checks, such as: log_likelihood is -1424.3987, expected -984.94349.">known finding pomegranate-underflow-float32; wrong in 4 checks, such as: log_likelihood is -1424.3987, expected -984.94349.</skipped>
    </testcase>
    <testcase classname="pomegranate-sparse" name="posteriors: known finding pomegranate-underflow-float32; wrong" time="0.215421">
      <skipped message="known finding pomegranate-underflow-float32; wrong in 3 checks, such as: posteriors at sequence 0, position 48, state 0 is NaN, expected 1.4174185e-191.">known finding pomegranate-underflow-float32; wrong in 3 checks, such as: posteriors at sequence 0, position 48, state 0 is NaN, expected 1.4174185e-191.</skipped>
    </testcase>
    <testcase classname="pomegranate-sparse" name="forward: known finding pomegranate-underflow-float32; wrong" time="0.061572">
      <skipped message="known finding pomegranate-underflow-float32; wrong in 2 checks, such as: forward at sequence 0, position 48, state 1 is -inf, expected -113.51982.">known finding pomegranate-underflow-float32; wrong in 2 checks, such as: forward at sequence 0, position 48, state 1 is -inf, expected -113.51982.</skipped>
    </testcase>
    <testcase classname="pomegranate-sparse" name="backward: known finding pomegranate-underflow-float32; wrong" time="0.064981">
      <skipped message="known finding pomegranate-underflow-float32; wrong in 2 checks, such as: backward at sequence 0, position 0, state 0 is -inf, expected -1423.5899.">known finding pomegranate-underflow-float32; wrong in 2 checks, such as: backward at sequence 0, position 0, state 0 is -inf, expected -1423.5899.</skipped>
    </testcase>
    <testcase classname="pomegranate-sparse" name="filter: known finding pomegranate-underflow-float32; wrong" time="0.065307">
      <skipped message="known finding pomegranate-underflow-float32; wrong in 2 checks, such as: filter at sequence 0, position 817, state 0 is 1, expected 6.6624633e-18.">known finding pomegranate-underflow-float32; wrong in 2 checks, such as: filter at sequence 0, position 817, state 0 is 1, expected 6.6624633e-18.</skipped>
    </testcase>
    <testcase classname="pomegranate-sparse" name="baum_welch: known finding pomegranate-underflow-float32; wrong" time="0.092903">
      <skipped message="known finding pomegranate-underflow-float32; wrong in 4 checks, such as: transition at state 1, next state 1 is NaN, expected 1.">known finding pomegranate-underflow-float32; wrong in 4 checks, such as: transition at state 1, next state 1 is NaN, expected 1.</skipped>
    </testcase>
    <testcase classname="pomegranate-sparse" name="log_likelihood: skipped" time="0.051106">
      <skipped message="skipped in 537 checks, such as: A parameter is too small for float32.">skipped in 537 checks, such as: A parameter is too small for float32.</skipped>
    </testcase>
    <testcase classname="pomegranate-sparse" name="viterbi: skipped" time="0.028742">
      <skipped message="skipped in 671 checks, such as: A parameter is too small for float32.">skipped in 671 checks, such as: A parameter is too small for float32.</skipped>
    </testcase>
    <testcase classname="pomegranate-sparse" name="viterbi_score: skipped" time="0.031609">
      <skipped message="skipped in 671 checks, such as: A parameter is too small for float32.">skipped in 671 checks, such as: A parameter is too small for float32.</skipped>
    </testcase>
    <testcase classname="pomegranate-sparse" name="posteriors: skipped" time="0.034002">
      <skipped message="skipped in 669 checks, such as: A parameter is too small for float32.">skipped in 669 checks, such as: A parameter is too small for float32.</skipped>
    </testcase>
    <testcase classname="pomegranate-sparse" name="forward: skipped" time="0.020461">
      <skipped message="skipped in 486 checks, such as: A parameter is too small for float32.">skipped in 486 checks, such as: A parameter is too small for float32.</skipped>
    </testcase>
    <testcase classname="pomegranate-sparse" name="backward: skipped" time="0.024713">
      <skipped message="skipped in 486 checks, such as: A parameter is too small for float32.">skipped in 486 checks, such as: A parameter is too small for float32.</skipped>
    </testcase>
    <testcase classname="pomegranate-sparse" name="filter: skipped" time="0.027346">
      <skipped message="skipped in 668 checks, such as: A parameter is too small for float32.">skipped in 668 checks, such as: A parameter is too small for float32.</skipped>
    </testcase>
    <testcase classname="pomegranate-sparse" name="baum_welch: skipped" time="0.036632">
      <skipped message="skipped in 522 checks, such as: A parameter is too small for float32.">skipped in 522 checks, such as: A parameter is too small for float32.</skipped>
    </testcase>
    <testcase classname="pomegranate-sparse" name="log_likelihood: known finding pomegranate-impossible-nan; wrong" time="0.014933">
      <skipped message="known finding pomegranate-impossible-nan; wrong in 3 checks, such as: log_likelihood at sequence 3 is NaN, expected -inf.">known finding pomegranate-impossible-nan; wrong in 3 checks, such as: log_likelihood at sequence 3 is NaN, expected -inf.</skipped>
    </testcase>
    <testcase classname="pomegranate-sparse" name="baum_welch: known finding pomegranate-empty-rows; wrong" time="0.223471">
      <skipped message="known finding pomegranate-empty-rows; wrong in 18 checks, such as: transition of state 0 is not a distribution. With no count, any distribution will do.">known finding pomegranate-empty-rows; wrong in 18 checks, such as: transition of state 0 is not a distribution. With no count, any distribution will do.</skipped>
    </testcase>
    <testcase classname="pomegranate-sparse" name="estimate: known finding pomegranate-empty-rows; wrong" time="0.131682">
      <skipped message="known finding pomegranate-empty-rows; wrong in 7 checks, such as: transition of state 0 is NaN. With no count, any distribution will do.">known finding pomegranate-empty-rows; wrong in 7 checks, such as: transition of state 0 is NaN. With no count, any distribution will do.</skipped>
    </testcase>
    <testcase classname="pomegranate-sparse" name="viterbi: known finding pomegranate-no-way-in; error" time="0.017706">
      <skipped message="known finding pomegranate-no-way-in; error in 1 check, such as: IndexError: max(): Expected reduction dim 1 to have non-zero size.">known finding pomegranate-no-way-in; error in 1 check, such as: IndexError: max(): Expected reduction dim 1 to have non-zero size.</skipped>
    </testcase>
    <testcase classname="pomegranate-sparse" name="viterbi_score: known finding pomegranate-no-way-in; error" time="0.003683">
      <skipped message="known finding pomegranate-no-way-in; error in 1 check, such as: IndexError: max(): Expected reduction dim 1 to have non-zero size.">known finding pomegranate-no-way-in; error in 1 check, such as: IndexError: max(): Expected reduction dim 1 to have non-zero size.</skipped>
    </testcase>
    <testcase classname="pomegranate-sparse" name="baum_welch: unsupported" time="0.000246">
      <skipped message="unsupported in 6 checks, such as: It does not declare support for frozen.">unsupported in 6 checks, such as: It does not declare support for frozen.</skipped>
    </testcase>
    <testcase classname="pomegranate-sparse" name="estimate: skipped" time="0.019315">
      <skipped message="skipped in 270 checks, such as: The input is too large for so slow a backend.">skipped in 270 checks, such as: The input is too large for so slow a backend.</skipped>
    </testcase>
  </testsuite>
  <testsuite name="pytorch-crf" tests="10" failures="0" errors="0" skipped="5" time="5.740016">
    <testcase classname="pytorch-crf" name="chain_log_partition" time="0.982272" />
    <testcase classname="pytorch-crf" name="chain_viterbi" time="0.711617" />
    <testcase classname="pytorch-crf" name="chain_marginals" time="1.218165" />
    <testcase classname="pytorch-crf" name="chain_gradient" time="1.337056" />
    <testcase classname="pytorch-crf" name="chain_log_probability" time="0.797602" />
    <testcase classname="pytorch-crf" name="chain_log_probability: known finding pytorch-crf-holes; wrong" time="0.085389">
      <skipped message="known finding pytorch-crf-holes; wrong in 12 checks, such as: chain_log_probability is 2.7551666, expected -5.2448334.">known finding pytorch-crf-holes; wrong in 12 checks, such as: chain_log_probability is 2.7551666, expected -5.2448334.</skipped>
    </testcase>
    <testcase classname="pytorch-crf" name="chain_marginals: known finding pytorch-crf-unreachable; wrong" time="0.255356">
      <skipped message="known finding pytorch-crf-unreachable; wrong in 15 checks, such as: chain_marginals at sequence 0, position 0, state 0 is NaN, expected 0.5.">known finding pytorch-crf-unreachable; wrong in 15 checks, such as: chain_marginals at sequence 0, position 0, state 0 is NaN, expected 0.5.</skipped>
    </testcase>
    <testcase classname="pytorch-crf" name="chain_gradient: known finding pytorch-crf-unreachable; wrong" time="0.215955">
      <skipped message="known finding pytorch-crf-unreachable; wrong in 45 checks, such as: start at state 0 is NaN, expected 0.5.">known finding pytorch-crf-unreachable; wrong in 45 checks, such as: start at state 0 is NaN, expected 0.5.</skipped>
    </testcase>
    <testcase classname="pytorch-crf" name="chain_log_probability: known finding pytorch-crf-masked-infinity; wrong" time="0.092354">
      <skipped message="known finding pytorch-crf-masked-infinity; wrong in 10 checks, such as: chain_log_probability at sequence 1 is NaN, expected -0.69314718.">known finding pytorch-crf-masked-infinity; wrong in 10 checks, such as: chain_log_probability at sequence 1 is NaN, expected -0.69314718.</skipped>
    </testcase>
    <testcase classname="pytorch-crf" name="chain_viterbi: known finding pytorch-crf-holes; wrong" time="0.044250">
      <skipped message="known finding pytorch-crf-holes; wrong in 10 checks, such as: The path's score at sequence 1 is 6.7362537, expected 16.31706. The first wrong path leaves a best one at sequence 0, position 2: it is [2, 1, 2, 1], and the best is [2, 1, 4, 1].">known finding pytorch-crf-holes; wrong in 10 checks, such as: The path's score at sequence 1 is 6.7362537, expected 16.31706. The first wrong path leaves a best one at sequence 0, position 2: it is [2, 1, 2, 1], and the best is [2, 1, 4, 1].</skipped>
    </testcase>
  </testsuite>
  <testsuite name="pytorch-crf-float32" tests="14" failures="0" errors="0" skipped="9" time="5.756895">
    <testcase classname="pytorch-crf-float32" name="chain_log_partition" time="1.151431" />
    <testcase classname="pytorch-crf-float32" name="chain_viterbi" time="0.738604" />
    <testcase classname="pytorch-crf-float32" name="chain_marginals" time="0.952450" />
    <testcase classname="pytorch-crf-float32" name="chain_gradient" time="1.131803" />
    <testcase classname="pytorch-crf-float32" name="chain_log_probability" time="0.648089" />
    <testcase classname="pytorch-crf-float32" name="chain_log_probability: known finding pytorch-crf-holes; wrong" time="0.087180">
      <skipped message="known finding pytorch-crf-holes; wrong in 12 checks, such as: chain_log_probability is 2.7551665, expected -5.2448334.">known finding pytorch-crf-holes; wrong in 12 checks, such as: chain_log_probability is 2.7551665, expected -5.2448334.</skipped>
    </testcase>
    <testcase classname="pytorch-crf-float32" name="chain_marginals: known finding pytorch-crf-unreachable; wrong" time="0.257284">
      <skipped message="known finding pytorch-crf-unreachable; wrong in 15 checks, such as: chain_marginals at sequence 0, position 0, state 0 is NaN, expected 0.5.">known finding pytorch-crf-unreachable; wrong in 15 checks, such as: chain_marginals at sequence 0, position 0, state 0 is NaN, expected 0.5.</skipped>
    </testcase>
    <testcase classname="pytorch-crf-float32" name="chain_gradient: known finding pytorch-crf-unreachable; wrong" time="0.205723">
      <skipped message="known finding pytorch-crf-unreachable; wrong in 45 checks, such as: start at state 0 is NaN, expected 0.5.">known finding pytorch-crf-unreachable; wrong in 45 checks, such as: start at state 0 is NaN, expected 0.5.</skipped>
    </testcase>
    <testcase classname="pytorch-crf-float32" name="chain_log_probability: known finding pytorch-crf-masked-infinity; wrong" time="0.103482">
      <skipped message="known finding pytorch-crf-masked-infinity; wrong in 10 checks, such as: chain_log_probability at sequence 1 is NaN, expected -0.69314718.">known finding pytorch-crf-masked-infinity; wrong in 10 checks, such as: chain_log_probability at sequence 1 is NaN, expected -0.69314718.</skipped>
    </testcase>
    <testcase classname="pytorch-crf-float32" name="chain_viterbi: known finding pytorch-crf-holes; wrong" time="0.048816">
      <skipped message="known finding pytorch-crf-holes; wrong in 10 checks, such as: The path's score at sequence 1 is 6.7362537, expected 16.31706. The first wrong path leaves a best one at sequence 0, position 2: it is [2, 1, 2, 1], and the best is [2, 1, 4, 1].">known finding pytorch-crf-holes; wrong in 10 checks, such as: The path's score at sequence 1 is 6.7362537, expected 16.31706. The first wrong path leaves a best one at sequence 0, position 2: it is [2, 1, 2, 1], and the best is [2, 1, 4, 1].</skipped>
    </testcase>
    <testcase classname="pytorch-crf-float32" name="chain_gradient: imprecise" time="0.156074">
      <skipped message="imprecise in 10 checks, such as: transition at state 0, next state 0 is 3.592464, expected 3.5555556. Right code may lose up to 1.8 here, in this precision.">imprecise in 10 checks, such as: transition at state 0, next state 0 is 3.592464, expected 3.5555556. Right code may lose up to 1.8 here, in this precision.</skipped>
    </testcase>
    <testcase classname="pytorch-crf-float32" name="chain_marginals: imprecise" time="0.201349">
      <skipped message="imprecise in 3 checks, such as: chain_marginals at sequence 1, position 140, state 0 is 3.0992734, expected 1. Right code may lose up to 4.3e+05 here, in this precision.">imprecise in 3 checks, such as: chain_marginals at sequence 1, position 140, state 0 is 3.0992734, expected 1. Right code may lose up to 4.3e+05 here, in this precision.</skipped>
    </testcase>
    <testcase classname="pytorch-crf-float32" name="chain_log_probability: imprecise" time="0.059089">
      <skipped message="imprecise in 2 checks, such as: chain_log_probability at sequence 1 is -536.875, expected -537.97078. Right code may lose up to 40 here, in this precision.">imprecise in 2 checks, such as: chain_log_probability at sequence 1 is -536.875, expected -537.97078. Right code may lose up to 40 here, in this precision.</skipped>
    </testcase>
    <testcase classname="pytorch-crf-float32" name="chain_log_partition: imprecise" time="0.015521">
      <skipped message="imprecise in 1 check, such as: chain_log_partition at sequence 1 is 0.80273438, expected -7.1054274e-12. Right code may lose up to 41 here, in this precision.">imprecise in 1 check, such as: chain_log_partition at sequence 1 is 0.80273438, expected -7.1054274e-12. Right code may lose up to 41 here, in this precision.</skipped>
    </testcase>
  </testsuite>
</testsuites>
