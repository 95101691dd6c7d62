<?xml version="1.0" encoding="utf-8"?>
<testsuites name="hmmbench" tests="358" failures="0" errors="0" skipped="257" time="535.805843">
  <testsuite name="reference" tests="14" failures="0" errors="0" skipped="0" time="108.829961">
    <testcase classname="reference" name="log_likelihood" time="11.498533" />
    <testcase classname="reference" name="viterbi" time="12.702715" />
    <testcase classname="reference" name="viterbi_score" time="5.981604" />
    <testcase classname="reference" name="posteriors" time="10.715012" />
    <testcase classname="reference" name="forward" time="6.792735" />
    <testcase classname="reference" name="backward" time="5.502449" />
    <testcase classname="reference" name="filter" time="6.173305" />
    <testcase classname="reference" name="baum_welch" time="41.112969" />
    <testcase classname="reference" name="estimate" time="3.307083" />
    <testcase classname="reference" name="chain_log_partition" time="1.523703" />
    <testcase classname="reference" name="chain_viterbi" time="1.146047" />
    <testcase classname="reference" name="chain_marginals" time="0.996623" />
    <testcase classname="reference" name="chain_gradient" time="0.837991" />
    <testcase classname="reference" name="chain_log_probability" time="0.539192" />
  </testsuite>
  <testsuite name="crfsuite" tests="12" failures="0" errors="0" skipped="9" time="6.323969">
    <testcase classname="crfsuite" name="chain_log_partition: unsupported" time="0.000318">
      <skipped message="unsupported in 20 checks, such as: It has no chain_log_partition method.">unsupported in 20 checks, such as: It has no chain_log_partition method.</skipped>
    </testcase>
    <testcase classname="crfsuite" name="chain_viterbi" time="3.454666" />
    <testcase classname="crfsuite" name="chain_marginals" time="1.095316" />
    <testcase classname="crfsuite" name="chain_gradient: unsupported" time="0.000349">
      <skipped message="unsupported in 19 checks, such as: It has no chain_gradient method.">unsupported in 19 checks, such as: It has no chain_gradient method.</skipped>
    </testcase>
    <testcase classname="crfsuite" name="chain_log_probability" time="0.951238" />
    <testcase classname="crfsuite" name="chain_viterbi: unsupported" time="0.000919">
      <skipped message="unsupported in 2 checks, such as: It does not declare support for holes.">unsupported in 2 checks, such as: It does not declare support for holes.</skipped>
    </testcase>
    <testcase classname="crfsuite" name="chain_marginals: unsupported" time="0.000026">
      <skipped message="unsupported in 2 checks, such as: It does not declare support for holes.">unsupported in 2 checks, such as: It does not declare support for holes.</skipped>
    </testcase>
    <testcase classname="crfsuite" name="chain_log_probability: unsupported" time="0.000019">
      <skipped message="unsupported in 2 checks, such as: It does not declare support for holes.">unsupported in 2 checks, such as: It does not declare support for holes.</skipped>
    </testcase>
    <testcase classname="crfsuite" name="chain_marginals: known finding crfsuite-overflow; wrong" time="0.418260">
      <skipped message="known finding crfsuite-overflow; wrong in 45 checks, such as: chain_marginals at sequence 0, position 0, state 0 is NaN, expected 0.5.">known finding crfsuite-overflow; wrong in 45 checks, such as: chain_marginals at sequence 0, position 0, state 0 is NaN, expected 0.5.</skipped>
    </testcase>
    <testcase classname="crfsuite" name="chain_marginals: known finding crfsuite-underflow; wrong" time="0.006919">
      <skipped message="known finding crfsuite-underflow; wrong in 1 check, such as: chain_marginals at sequence 0, position 0, state 1 is 0, expected 1.">known finding crfsuite-underflow; wrong in 1 check, such as: chain_marginals at sequence 0, position 0, state 1 is 0, expected 1.</skipped>
    </testcase>
    <testcase classname="crfsuite" name="chain_log_probability: deliberate limit crfsuite-probability; wrong" time="0.056092">
      <skipped message="deliberate limit crfsuite-probability; wrong in 7 checks, such as: chain_log_probability is -inf, expected -900.">deliberate limit crfsuite-probability; wrong in 7 checks, such as: chain_log_probability is -inf, expected -900.</skipped>
    </testcase>
    <testcase classname="crfsuite" name="chain_log_probability: known finding crfsuite-overflow; wrong" time="0.339847">
      <skipped message="known finding crfsuite-overflow; wrong in 45 checks, such as: chain_log_probability at sequence 0 is NaN, expected -10707.618.">known finding crfsuite-overflow; wrong in 45 checks, such as: chain_log_probability at sequence 0 is NaN, expected -10707.618.</skipped>
    </testcase>
  </testsuite>
  <testsuite name="dynamax" tests="45" failures="0" errors="0" skipped="36" time="131.822301">
    <testcase classname="dynamax" name="log_likelihood" time="14.885983" />
    <testcase classname="dynamax" name="viterbi" time="19.875859" />
    <testcase classname="dynamax" name="viterbi_score: unsupported" time="0.001393">
      <skipped message="unsupported in 64 checks, such as: It has no viterbi_score method.">unsupported in 64 checks, such as: It has no viterbi_score method.</skipped>
    </testcase>
    <testcase classname="dynamax" name="posteriors" time="26.594853" />
    <testcase classname="dynamax" name="forward: unsupported" time="0.001433">
      <skipped message="unsupported in 62 checks, such as: It has no forward method.">unsupported in 62 checks, such as: It has no forward method.</skipped>
    </testcase>
    <testcase classname="dynamax" name="backward: unsupported" time="0.000535">
      <skipped message="unsupported in 62 checks, such as: It has no backward method.">unsupported in 62 checks, such as: It has no backward method.</skipped>
    </testcase>
    <testcase classname="dynamax" name="filter" time="16.924355" />
    <testcase classname="dynamax" name="baum_welch" time="28.881157" />
    <testcase classname="dynamax" name="estimate: unsupported" time="0.000571">
      <skipped message="unsupported in 26 checks, such as: It has no estimate method.">unsupported in 26 checks, such as: It has no estimate method.</skipped>
    </testcase>
    <testcase classname="dynamax" name="log_likelihood: unsupported" time="0.000197">
      <skipped message="unsupported in 9 checks, such as: It does not declare support for end.">unsupported in 9 checks, such as: It does not declare support for end.</skipped>
    </testcase>
    <testcase classname="dynamax" name="viterbi: unsupported" time="0.000138">
      <skipped message="unsupported in 10 checks, such as: It does not declare support for end.">unsupported in 10 checks, such as: It does not declare support for end.</skipped>
    </testcase>
    <testcase classname="dynamax" name="posteriors: unsupported" time="0.000093">
      <skipped message="unsupported in 10 checks, such as: It does not declare support for end.">unsupported in 10 checks, such as: It does not declare support for end.</skipped>
    </testcase>
    <testcase classname="dynamax" name="filter: unsupported" time="0.000087">
      <skipped message="unsupported in 10 checks, such as: It does not declare support for end.">unsupported in 10 checks, such as: It does not declare support for end.</skipped>
    </testcase>
    <testcase classname="dynamax" name="baum_welch: unsupported" time="0.000899">
      <skipped message="unsupported in 34 checks, such as: It does not declare support for end.">unsupported in 34 checks, such as: It does not declare support for end.</skipped>
    </testcase>
    <testcase classname="dynamax" name="baum_welch: known finding dynamax-unused-parameter; wrong" time="9.660565">
      <skipped message="known finding dynamax-unused-parameter; wrong in 59 checks, such as: emission at state 0, symbol 0 is NaN, expected 0.17170224.">known finding dynamax-unused-parameter; wrong in 59 checks, such as: emission at state 0, symbol 0 is NaN, expected 0.17170224.</skipped>
    </testcase>
    <testcase classname="dynamax" name="log_likelihood: known finding dynamax-floor; wrong" time="1.265713">
      <skipped message="known finding dynamax-floor; wrong in 9 checks, such as: log_likelihood is -140.59244, expected -984.94349.">known finding dynamax-floor; wrong in 9 checks, such as: log_likelihood is -140.59244, expected -984.94349.</skipped>
    </testcase>
    <testcase classname="dynamax" name="posteriors: known finding dynamax-floor; wrong" time="2.194078">
      <skipped message="known finding dynamax-floor; wrong in 6 checks, such as: posteriors at sequence 0, position 0, state 0 is NaN, expected 1.4174185e-191.">known finding dynamax-floor; wrong in 6 checks, such as: posteriors at sequence 0, position 0, state 0 is NaN, expected 1.4174185e-191.</skipped>
    </testcase>
    <testcase classname="dynamax" name="filter: known finding dynamax-floor; wrong" time="0.427607">
      <skipped message="known finding dynamax-floor; wrong in 4 checks, such as: filter at sequence 0, position 431, state 1 is 1, expected 0.">known finding dynamax-floor; wrong in 4 checks, such as: filter at sequence 0, position 431, state 1 is 1, expected 0.</skipped>
    </testcase>
    <testcase classname="dynamax" name="baum_welch: known finding dynamax-floor; wrong" time="0.386956">
      <skipped message="known finding dynamax-floor; wrong in 8 checks, such as: start at state 0 is 1, expected 1.4174185e-191.">known finding dynamax-floor; wrong in 8 checks, such as: start at state 0 is 1, expected 1.4174185e-191.</skipped>
    </testcase>
    <testcase classname="dynamax" name="log_likelihood: known finding dynamax-impossible; wrong" time="0.634042">
      <skipped message="known finding dynamax-impossible; wrong in 5 checks, such as: log_likelihood at sequence 3 is NaN, expected -inf.">known finding dynamax-impossible; wrong in 5 checks, such as: log_likelihood at sequence 3 is NaN, expected -inf.</skipped>
    </testcase>
    <testcase classname="dynamax" name="baum_welch: known finding dynamax-one-symbol; error" time="0.935675">
      <skipped message="known finding dynamax-one-symbol; error in 2 checks, such as: ValueError: Argument `concentration` must have `event_size` at least 2.">known finding dynamax-one-symbol; error in 2 checks, such as: ValueError: Argument `concentration` must have `event_size` at least 2.</skipped>
    </testcase>
    <testcase classname="dynamax" name="posteriors: known finding dynamax-smoother-cutoff; wrong" time="0.536285">
      <skipped message="known finding dynamax-smoother-cutoff; wrong in 3 checks, such as: posteriors at sequence 0, position 0, state 0 is NaN, expected 1.">known finding dynamax-smoother-cutoff; wrong in 3 checks, such as: posteriors at sequence 0, position 0, state 0 is NaN, expected 1.</skipped>
    </testcase>
    <testcase classname="dynamax" name="log_likelihood: skipped" time="0.002772">
      <skipped message="skipped in 379 checks, such as: Slow on the combined cases. Name it with --backend to run them.">skipped in 379 checks, such as: Slow on the combined cases. Name it with --backend to run them.</skipped>
    </testcase>
    <testcase classname="dynamax" name="viterbi: skipped" time="0.002212">
      <skipped message="skipped in 332 checks, such as: Slow on the combined cases. Name it with --backend to run them.">skipped in 332 checks, such as: Slow on the combined cases. Name it with --backend to run them.</skipped>
    </testcase>
    <testcase classname="dynamax" name="posteriors: skipped" time="0.002146">
      <skipped message="skipped in 332 checks, such as: Slow on the combined cases. Name it with --backend to run them.">skipped in 332 checks, such as: Slow on the combined cases. Name it with --backend to run them.</skipped>
    </testcase>
    <testcase classname="dynamax" name="filter: skipped" time="0.002180">
      <skipped message="skipped in 332 checks, such as: Slow on the combined cases. Name it with --backend to run them.">skipped in 332 checks, such as: Slow on the combined cases. Name it with --backend to run them.</skipped>
    </testcase>
    <testcase classname="dynamax" name="baum_welch: skipped" time="0.005820">
      <skipped message="skipped in 312 checks, such as: Slow on the combined cases. Name it with --backend to run them.">skipped in 312 checks, such as: Slow on the combined cases. Name it with --backend to run them.</skipped>
    </testcase>
    <testcase classname="dynamax" name="chain_log_partition" time="2.270662" />
    <testcase classname="dynamax" name="chain_viterbi" time="1.760590" />
    <testcase classname="dynamax" name="chain_marginals" time="2.592382" />
    <testcase classname="dynamax" name="chain_gradient" time="1.513275" />
    <testcase classname="dynamax" name="chain_log_probability: unsupported" time="0.000328">
      <skipped message="unsupported in 17 checks, such as: It has no chain_log_probability method.">unsupported in 17 checks, such as: It has no chain_log_probability method.</skipped>
    </testcase>
    <testcase classname="dynamax" name="chain_log_partition: unsupported" time="0.000031">
      <skipped message="unsupported in 2 checks, such as: It does not declare support for holes.">unsupported in 2 checks, such as: It does not declare support for holes.</skipped>
    </testcase>
    <testcase classname="dynamax" name="chain_viterbi: unsupported" time="0.000024">
      <skipped message="unsupported in 2 checks, such as: It does not declare support for holes.">unsupported in 2 checks, such as: It does not declare support for holes.</skipped>
    </testcase>
    <testcase classname="dynamax" name="chain_marginals: unsupported" time="0.000016">
      <skipped message="unsupported in 2 checks, such as: It does not declare support for holes.">unsupported in 2 checks, such as: It does not declare support for holes.</skipped>
    </testcase>
    <testcase classname="dynamax" name="chain_gradient: unsupported" time="0.000015">
      <skipped message="unsupported in 2 checks, such as: It does not declare support for holes.">unsupported in 2 checks, such as: It does not declare support for holes.</skipped>
    </testcase>
    <testcase classname="dynamax" name="chain_log_partition: known finding dynamax-chain-floor; wrong" time="0.018251">
      <skipped message="known finding dynamax-chain-floor; wrong in 4 checks, such as: chain_log_partition is -34.538776, expected -900.">known finding dynamax-chain-floor; wrong in 4 checks, such as: chain_log_partition is -34.538776, expected -900.</skipped>
    </testcase>
    <testcase classname="dynamax" name="chain_marginals: known finding dynamax-chain-smoother-cutoff; wrong" time="0.014851">
      <skipped message="known finding dynamax-chain-smoother-cutoff; wrong in 5 checks, such as: chain_marginals at sequence 0, position 0, state 0 is NaN, expected 0.">known finding dynamax-chain-smoother-cutoff; wrong in 5 checks, such as: chain_marginals at sequence 0, position 0, state 0 is NaN, expected 0.</skipped>
    </testcase>
    <testcase classname="dynamax" name="chain_gradient: known finding dynamax-chain-smoother-cutoff; wrong" time="0.032296">
      <skipped message="known finding dynamax-chain-smoother-cutoff; wrong in 17 checks, such as: start at state 0 is NaN, expected 0.">known finding dynamax-chain-smoother-cutoff; wrong in 17 checks, such as: start at state 0 is NaN, expected 0.</skipped>
    </testcase>
    <testcase classname="dynamax" name="chain_viterbi: deliberate limit dynamax-chain-range; wrong" time="0.376877">
      <skipped message="deliberate limit dynamax-chain-range; wrong in 2 checks, such as: The path's score at sequence 0 is -2000, expected -1000. The first wrong path leaves a best one at sequence 0, position 0: it is [1, 1, 1], and the best is [0, 1, 1].">deliberate limit dynamax-chain-range; wrong in 2 checks, such as: The path's score at sequence 0 is -2000, expected -1000. The first wrong path leaves a best one at sequence 0, position 0: it is [1, 1, 1], and the best is [0, 1, 1].</skipped>
    </testcase>
    <testcase classname="dynamax" name="chain_log_partition: known finding dynamax-chain-impossible; wrong" time="0.003808">
      <skipped message="known finding dynamax-chain-impossible; wrong in 1 check, such as: chain_log_partition at sequence 1 is 16.038144, expected -inf.">known finding dynamax-chain-impossible; wrong in 1 check, such as: chain_log_partition at sequence 1 is 16.038144, expected -inf.</skipped>
    </testcase>
    <testcase classname="dynamax" name="chain_log_partition: skipped" time="0.010004">
      <skipped message="skipped in 102 checks, such as: Slow on the combined cases. Name it with --backend to run them.">skipped in 102 checks, such as: Slow on the combined cases. Name it with --backend to run them.</skipped>
    </testcase>
    <testcase classname="dynamax" name="chain_viterbi: skipped" time="0.001971">
      <skipped message="skipped in 102 checks, such as: Slow on the combined cases. Name it with --backend to run them.">skipped in 102 checks, such as: Slow on the combined cases. Name it with --backend to run them.</skipped>
    </testcase>
    <testcase classname="dynamax" name="chain_marginals: skipped" time="0.001629">
      <skipped message="skipped in 102 checks, such as: Slow on the combined cases. Name it with --backend to run them.">skipped in 102 checks, such as: Slow on the combined cases. Name it with --backend to run them.</skipped>
    </testcase>
    <testcase classname="dynamax" name="chain_gradient: skipped" time="0.001687">
      <skipped message="skipped in 102 checks, such as: Slow on the combined cases. Name it with --backend to run them.">skipped in 102 checks, such as: Slow on the combined cases. Name it with --backend to run them.</skipped>
    </testcase>
  </testsuite>
  <testsuite name="dynamax-float32" tests="46" failures="0" errors="0" skipped="37" time="114.710070">
    <testcase classname="dynamax-float32" name="log_likelihood" time="12.240196" />
    <testcase classname="dynamax-float32" name="viterbi" time="19.856279" />
    <testcase classname="dynamax-float32" name="viterbi_score: unsupported" time="0.001454">
      <skipped message="unsupported in 64 checks, such as: It has no viterbi_score method.">unsupported in 64 checks, such as: It has no viterbi_score method.</skipped>
    </testcase>
    <testcase classname="dynamax-float32" name="posteriors" time="22.496558" />
    <testcase classname="dynamax-float32" name="forward: unsupported" time="0.001371">
      <skipped message="unsupported in 62 checks, such as: It has no forward method.">unsupported in 62 checks, such as: It has no forward method.</skipped>
    </testcase>
    <testcase classname="dynamax-float32" name="backward: unsupported" time="0.000579">
      <skipped message="unsupported in 62 checks, such as: It has no backward method.">unsupported in 62 checks, such as: It has no backward method.</skipped>
    </testcase>
    <testcase classname="dynamax-float32" name="filter" time="13.744523" />
    <testcase classname="dynamax-float32" name="baum_welch" time="25.438881" />
    <testcase classname="dynamax-float32" name="baum_welch: known finding dynamax-unused-parameter; wrong" time="8.573616">
      <skipped message="known finding dynamax-unused-parameter; wrong in 69 checks, such as: start at state 0 is NaN, expected 1.">known finding dynamax-unused-parameter; wrong in 69 checks, such as: start at state 0 is NaN, expected 1.</skipped>
    </testcase>
    <testcase classname="dynamax-float32" name="estimate: unsupported" time="0.000551">
      <skipped message="unsupported in 26 checks, such as: It has no estimate method.">unsupported in 26 checks, such as: It has no estimate method.</skipped>
    </testcase>
    <testcase classname="dynamax-float32" name="log_likelihood: unsupported" time="0.000193">
      <skipped message="unsupported in 9 checks, such as: It does not declare support for end.">unsupported in 9 checks, such as: It does not declare support for end.</skipped>
    </testcase>
    <testcase classname="dynamax-float32" name="viterbi: unsupported" time="0.000141">
      <skipped message="unsupported in 10 checks, such as: It does not declare support for end.">unsupported in 10 checks, such as: It does not declare support for end.</skipped>
    </testcase>
    <testcase classname="dynamax-float32" name="posteriors: unsupported" time="0.000095">
      <skipped message="unsupported in 10 checks, such as: It does not declare support for end.">unsupported in 10 checks, such as: It does not declare support for end.</skipped>
    </testcase>
    <testcase classname="dynamax-float32" name="filter: unsupported" time="0.000088">
      <skipped message="unsupported in 10 checks, such as: It does not declare support for end.">unsupported in 10 checks, such as: It does not declare support for end.</skipped>
    </testcase>
    <testcase classname="dynamax-float32" name="baum_welch: unsupported" time="0.000980">
      <skipped message="unsupported in 34 checks, such as: It does not declare support for end.">unsupported in 34 checks, such as: It does not declare support for end.</skipped>
    </testcase>
    <testcase classname="dynamax-float32" name="log_likelihood: known finding dynamax-floor; wrong" time="0.962567">
      <skipped message="known finding dynamax-floor; wrong in 8 checks, such as: log_likelihood is -140.59337, expected -984.94349.">known finding dynamax-floor; wrong in 8 checks, such as: log_likelihood is -140.59337, expected -984.94349.</skipped>
    </testcase>
    <testcase classname="dynamax-float32" name="posteriors: known finding dynamax-floor; wrong" time="1.212689">
      <skipped message="known finding dynamax-floor; wrong in 5 checks, such as: posteriors at sequence 0, position 0, state 0 is NaN, expected 1.4174185e-191.">known finding dynamax-floor; wrong in 5 checks, such as: posteriors at sequence 0, position 0, state 0 is NaN, expected 1.4174185e-191.</skipped>
    </testcase>
    <testcase classname="dynamax-float32" name="filter: known finding dynamax-floor; wrong" time="0.530069">
      <skipped message="known finding dynamax-floor; wrong in 4 checks, such as: filter at sequence 0, position 423, state 1 is 1, expected 0.">known finding dynamax-floor; wrong in 4 checks, such as: filter at sequence 0, position 423, state 1 is 1, expected 0.</skipped>
    </testcase>
    <testcase classname="dynamax-float32" name="baum_welch: known finding dynamax-floor; wrong" time="0.233739">
      <skipped message="known finding dynamax-floor; wrong in 5 checks, such as: emission at state 1, symbol 1 is 0.99897802, expected 0.6.">known finding dynamax-floor; wrong in 5 checks, such as: emission at state 1, symbol 1 is 0.99897802, expected 0.6.</skipped>
    </testcase>
    <testcase classname="dynamax-float32" name="log_likelihood: skipped" time="0.063713">
      <skipped message="skipped in 381 checks, such as: A parameter is too small for float32.">skipped in 381 checks, such as: A parameter is too small for float32.</skipped>
    </testcase>
    <testcase classname="dynamax-float32" name="viterbi: skipped" time="0.011270">
      <skipped message="skipped in 334 checks, such as: A parameter is too small for float32.">skipped in 334 checks, such as: A parameter is too small for float32.</skipped>
    </testcase>
    <testcase classname="dynamax-float32" name="posteriors: skipped" time="0.013088">
      <skipped message="skipped in 334 checks, such as: A parameter is too small for float32.">skipped in 334 checks, such as: A parameter is too small for float32.</skipped>
    </testcase>
    <testcase classname="dynamax-float32" name="filter: skipped" time="0.014032">
      <skipped message="skipped in 334 checks, such as: A parameter is too small for float32.">skipped in 334 checks, such as: A parameter is too small for float32.</skipped>
    </testcase>
    <testcase classname="dynamax-float32" name="baum_welch: skipped" time="0.013277">
      <skipped message="skipped in 314 checks, such as: A parameter is too small for float32.">skipped in 314 checks, such as: A parameter is too small for float32.</skipped>
    </testcase>
    <testcase classname="dynamax-float32" name="log_likelihood: imprecise" time="0.310291">
      <skipped message="imprecise in 1 check, such as: log_likelihood is -90325.648, expected -90354.417. Right code may lose up to 3.9e+02 here, in this precision.">imprecise in 1 check, such as: log_likelihood is -90325.648, expected -90354.417. Right code may lose up to 3.9e+02 here, in this precision.</skipped>
    </testcase>
    <testcase classname="dynamax-float32" name="log_likelihood: known finding dynamax-impossible; wrong" time="0.377748">
      <skipped message="known finding dynamax-impossible; wrong in 5 checks, such as: log_likelihood at sequence 3 is NaN, expected -inf.">known finding dynamax-impossible; wrong in 5 checks, such as: log_likelihood at sequence 3 is NaN, expected -inf.</skipped>
    </testcase>
    <testcase classname="dynamax-float32" name="baum_welch: known finding dynamax-one-symbol; error" time="0.731447">
      <skipped message="known finding dynamax-one-symbol; error in 2 checks, such as: ValueError: Argument `concentration` must have `event_size` at least 2.">known finding dynamax-one-symbol; error in 2 checks, such as: ValueError: Argument `concentration` must have `event_size` at least 2.</skipped>
    </testcase>
    <testcase classname="dynamax-float32" name="posteriors: known finding dynamax-smoother-cutoff; wrong" time="0.423869">
      <skipped message="known finding dynamax-smoother-cutoff; wrong in 2 checks, such as: posteriors at sequence 0, position 0, state 0 is NaN, expected 1.">known finding dynamax-smoother-cutoff; wrong in 2 checks, such as: posteriors at sequence 0, position 0, state 0 is NaN, expected 1.</skipped>
    </testcase>
    <testcase classname="dynamax-float32" name="chain_log_partition" time="1.917759" />
    <testcase classname="dynamax-float32" name="chain_viterbi" time="1.926648" />
    <testcase classname="dynamax-float32" name="chain_marginals" time="1.791229" />
    <testcase classname="dynamax-float32" name="chain_gradient" time="1.388385" />
    <testcase classname="dynamax-float32" name="chain_log_probability: unsupported" time="0.000322">
      <skipped message="unsupported in 17 checks, such as: It has no chain_log_probability method.">unsupported in 17 checks, such as: It has no chain_log_probability method.</skipped>
    </testcase>
    <testcase classname="dynamax-float32" name="chain_log_partition: unsupported" time="0.000031">
      <skipped message="unsupported in 2 checks, such as: It does not declare support for holes.">unsupported in 2 checks, such as: It does not declare support for holes.</skipped>
    </testcase>
    <testcase classname="dynamax-float32" name="chain_viterbi: unsupported" time="0.000025">
      <skipped message="unsupported in 2 checks, such as: It does not declare support for holes.">unsupported in 2 checks, such as: It does not declare support for holes.</skipped>
    </testcase>
    <testcase classname="dynamax-float32" name="chain_marginals: unsupported" time="0.000017">
      <skipped message="unsupported in 2 checks, such as: It does not declare support for holes.">unsupported in 2 checks, such as: It does not declare support for holes.</skipped>
    </testcase>
    <testcase classname="dynamax-float32" name="chain_gradient: unsupported" time="0.000015">
      <skipped message="unsupported in 2 checks, such as: It does not declare support for holes.">unsupported in 2 checks, such as: It does not declare support for holes.</skipped>
    </testcase>
    <testcase classname="dynamax-float32" name="chain_log_partition: known finding dynamax-chain-floor; wrong" time="0.030035">
      <skipped message="known finding dynamax-chain-floor; wrong in 4 checks, such as: chain_log_partition is 0, expected -900.">known finding dynamax-chain-floor; wrong in 4 checks, such as: chain_log_partition is 0, expected -900.</skipped>
    </testcase>
    <testcase classname="dynamax-float32" name="chain_marginals: known finding dynamax-chain-smoother-cutoff; wrong" time="0.013090">
      <skipped message="known finding dynamax-chain-smoother-cutoff; wrong in 5 checks, such as: chain_marginals at sequence 0, position 0, state 0 is NaN, expected 0.">known finding dynamax-chain-smoother-cutoff; wrong in 5 checks, such as: chain_marginals at sequence 0, position 0, state 0 is NaN, expected 0.</skipped>
    </testcase>
    <testcase classname="dynamax-float32" name="chain_gradient: known finding dynamax-chain-smoother-cutoff; wrong" time="0.025459">
      <skipped message="known finding dynamax-chain-smoother-cutoff; wrong in 18 checks, such as: start at state 0 is NaN, expected 0.">known finding dynamax-chain-smoother-cutoff; wrong in 18 checks, such as: start at state 0 is NaN, expected 0.</skipped>
    </testcase>
    <testcase classname="dynamax-float32" name="chain_viterbi: deliberate limit dynamax-chain-range; wrong" time="0.343515">
      <skipped message="deliberate limit dynamax-chain-range; wrong in 2 checks, such as: The path's score at sequence 0 is -2000, expected -1000. The first wrong path leaves a best one at sequence 0, position 0: it is [1, 1, 1], and the best is [0, 1, 1].">deliberate limit dynamax-chain-range; wrong in 2 checks, such as: The path's score at sequence 0 is -2000, expected -1000. The first wrong path leaves a best one at sequence 0, position 0: it is [1, 1, 1], and the best is [0, 1, 1].</skipped>
    </testcase>
    <testcase classname="dynamax-float32" name="chain_log_partition: known finding dynamax-chain-impossible; wrong" time="0.003899">
      <skipped message="known finding dynamax-chain-impossible; wrong in 1 check, such as: chain_log_partition at sequence 1 is 16.038145, expected -inf.">known finding dynamax-chain-impossible; wrong in 1 check, such as: chain_log_partition at sequence 1 is 16.038145, expected -inf.</skipped>
    </testcase>
    <testcase classname="dynamax-float32" name="chain_log_partition: skipped" time="0.006424">
      <skipped message="skipped in 102 checks, such as: Slow on the combined cases. Name it with --backend to run them.">skipped in 102 checks, such as: Slow on the combined cases. Name it with --backend to run them.</skipped>
    </testcase>
    <testcase classname="dynamax-float32" name="chain_viterbi: skipped" time="0.001721">
      <skipped message="skipped in 102 checks, such as: Slow on the combined cases. Name it with --backend to run them.">skipped in 102 checks, such as: Slow on the combined cases. Name it with --backend to run them.</skipped>
    </testcase>
    <testcase classname="dynamax-float32" name="chain_marginals: skipped" time="0.001670">
      <skipped message="skipped in 102 checks, such as: Slow on the combined cases. Name it with --backend to run them.">skipped in 102 checks, such as: Slow on the combined cases. Name it with --backend to run them.</skipped>
    </testcase>
    <testcase classname="dynamax-float32" name="chain_gradient: skipped" time="0.006522">
      <skipped message="skipped in 102 checks, such as: Slow on the combined cases. Name it with --backend to run them.">skipped in 102 checks, such as: Slow on the combined cases. Name it with --backend to run them.</skipped>
    </testcase>
  </testsuite>
  <testsuite name="hmmlearn" tests="16" failures="0" errors="0" skipped="10" time="51.403932">
    <testcase classname="hmmlearn" name="log_likelihood" time="4.363099" />
    <testcase classname="hmmlearn" name="viterbi" time="2.735459" />
    <testcase classname="hmmlearn" name="viterbi_score" time="2.002005" />
    <testcase classname="hmmlearn" name="posteriors" time="7.408466" />
    <testcase classname="hmmlearn" name="forward: unsupported" time="0.001174">
      <skipped message="unsupported in 62 checks, such as: It has no forward method.">unsupported in 62 checks, such as: It has no forward method.</skipped>
    </testcase>
    <testcase classname="hmmlearn" name="backward: unsupported" time="0.000542">
      <skipped message="unsupported in 62 checks, such as: It has no backward method.">unsupported in 62 checks, such as: It has no backward method.</skipped>
    </testcase>
    <testcase classname="hmmlearn" name="filter: unsupported" time="0.000474">
      <skipped message="unsupported in 62 checks, such as: It has no filter method.">unsupported in 62 checks, such as: It has no filter method.</skipped>
    </testcase>
    <testcase classname="hmmlearn" name="baum_welch" time="24.439226" />
    <testcase classname="hmmlearn" name="estimate" time="6.462850" />
    <testcase classname="hmmlearn" name="log_likelihood: unsupported" time="0.000158">
      <skipped message="unsupported in 11 checks, such as: It does not declare support for end.">unsupported in 11 checks, such as: It does not declare support for end.</skipped>
    </testcase>
    <testcase classname="hmmlearn" name="viterbi: unsupported" time="0.000165">
      <skipped message="unsupported in 14 checks, such as: It does not declare support for end.">unsupported in 14 checks, such as: It does not declare support for end.</skipped>
    </testcase>
    <testcase classname="hmmlearn" name="viterbi_score: unsupported" time="0.000124">
      <skipped message="unsupported in 14 checks, such as: It does not declare support for end.">unsupported in 14 checks, such as: It does not declare support for end.</skipped>
    </testcase>
    <testcase classname="hmmlearn" name="posteriors: unsupported" time="0.000116">
      <skipped message="unsupported in 14 checks, such as: It does not declare support for end.">unsupported in 14 checks, such as: It does not declare support for end.</skipped>
    </testcase>
    <testcase classname="hmmlearn" name="baum_welch: unsupported" time="0.000777">
      <skipped message="unsupported in 31 checks, such as: It does not declare support for end.">unsupported in 31 checks, such as: It does not declare support for end.</skipped>
    </testcase>
    <testcase classname="hmmlearn" name="baum_welch: known finding hmmlearn-empty-rows; wrong" time="1.538489">
      <skipped message="known finding hmmlearn-empty-rows; wrong in 199 checks, such as: transition of state 0 is not a distribution. With no count, any distribution will do.">known finding hmmlearn-empty-rows; wrong in 199 checks, such as: transition of state 0 is not a distribution. With no count, any distribution will do.</skipped>
    </testcase>
    <testcase classname="hmmlearn" name="estimate: known finding hmmlearn-empty-rows; wrong" time="2.450808">
      <skipped message="known finding hmmlearn-empty-rows; wrong in 324 checks, such as: transition of state 0 is not a distribution. With no count, any distribution will do.">known finding hmmlearn-empty-rows; wrong in 324 checks, such as: transition of state 0 is not a distribution. With no count, any distribution will do.</skipped>
    </testcase>
  </testsuite>
  <testsuite name="hmmlearn-scaling" tests="23" failures="0" errors="0" skipped="17" time="22.327456">
    <testcase classname="hmmlearn-scaling" name="log_likelihood" time="2.442915" />
    <testcase classname="hmmlearn-scaling" name="viterbi" time="1.983701" />
    <testcase classname="hmmlearn-scaling" name="viterbi_score" time="1.649975" />
    <testcase classname="hmmlearn-scaling" name="posteriors" time="2.496868" />
    <testcase classname="hmmlearn-scaling" name="forward: unsupported" time="0.000957">
      <skipped message="unsupported in 62 checks, such as: It has no forward method.">unsupported in 62 checks, such as: It has no forward method.</skipped>
    </testcase>
    <testcase classname="hmmlearn-scaling" name="backward: unsupported" time="0.000512">
      <skipped message="unsupported in 62 checks, such as: It has no backward method.">unsupported in 62 checks, such as: It has no backward method.</skipped>
    </testcase>
    <testcase classname="hmmlearn-scaling" name="filter: unsupported" time="0.000446">
      <skipped message="unsupported in 62 checks, such as: It has no filter method.">unsupported in 62 checks, such as: It has no filter method.</skipped>
    </testcase>
    <testcase classname="hmmlearn-scaling" name="baum_welch" time="9.963646" />
    <testcase classname="hmmlearn-scaling" name="estimate" time="1.899960" />
    <testcase classname="hmmlearn-scaling" name="log_likelihood: unsupported" time="0.000141">
      <skipped message="unsupported in 11 checks, such as: It does not declare support for end.">unsupported in 11 checks, such as: It does not declare support for end.</skipped>
    </testcase>
    <testcase classname="hmmlearn-scaling" name="viterbi: unsupported" time="0.000154">
      <skipped message="unsupported in 14 checks, such as: It does not declare support for end.">unsupported in 14 checks, such as: It does not declare support for end.</skipped>
    </testcase>
    <testcase classname="hmmlearn-scaling" name="viterbi_score: unsupported" time="0.000118">
      <skipped message="unsupported in 14 checks, such as: It does not declare support for end.">unsupported in 14 checks, such as: It does not declare support for end.</skipped>
    </testcase>
    <testcase classname="hmmlearn-scaling" name="posteriors: unsupported" time="0.000126">
      <skipped message="unsupported in 14 checks, such as: It does not declare support for end.">unsupported in 14 checks, such as: It does not declare support for end.</skipped>
    </testcase>
    <testcase classname="hmmlearn-scaling" name="baum_welch: unsupported" time="0.000767">
      <skipped message="unsupported in 31 checks, such as: It does not declare support for end.">unsupported in 31 checks, such as: It does not declare support for end.</skipped>
    </testcase>
    <testcase classname="hmmlearn-scaling" name="log_likelihood: known finding hmmlearn-underflow; wrong" time="0.005524">
      <skipped message="known finding hmmlearn-underflow; wrong in 3 checks, such as: log_likelihood is -1424.3884, expected -984.94349.">known finding hmmlearn-underflow; wrong in 3 checks, such as: log_likelihood is -1424.3884, expected -984.94349.</skipped>
    </testcase>
    <testcase classname="hmmlearn-scaling" name="posteriors: known finding hmmlearn-underflow; wrong" time="0.016936">
      <skipped message="known finding hmmlearn-underflow; wrong in 3 checks, such as: posteriors at sequence 0, position 0, state 0 is NaN, expected 1.4174185e-191.">known finding hmmlearn-underflow; wrong in 3 checks, such as: posteriors at sequence 0, position 0, state 0 is NaN, expected 1.4174185e-191.</skipped>
    </testcase>
    <testcase classname="hmmlearn-scaling" name="baum_welch: known finding hmmlearn-underflow; wrong" time="0.007030">
      <skipped message="known finding hmmlearn-underflow; wrong in 6 checks, such as: start at state 0 is NaN, expected 1.4174185e-191.">known finding hmmlearn-underflow; wrong in 6 checks, such as: start at state 0 is NaN, expected 1.4174185e-191.</skipped>
    </testcase>
    <testcase classname="hmmlearn-scaling" name="log_likelihood: deliberate limit hmmlearn-refuses-tiny; error" time="0.015924">
      <skipped message="deliberate limit hmmlearn-refuses-tiny; error in 2 checks, such as: ValueError: forward pass failed with underflow; consider using implementation='log' instead">deliberate limit hmmlearn-refuses-tiny; error in 2 checks, such as: ValueError: forward pass failed with underflow; consider using implementation='log' instead</skipped>
    </testcase>
    <testcase classname="hmmlearn-scaling" name="posteriors: deliberate limit hmmlearn-refuses-tiny; error" time="0.003251">
      <skipped message="deliberate limit hmmlearn-refuses-tiny; error in 2 checks, such as: ValueError: forward pass failed with underflow; consider using implementation='log' instead">deliberate limit hmmlearn-refuses-tiny; error in 2 checks, such as: ValueError: forward pass failed with underflow; consider using implementation='log' instead</skipped>
    </testcase>
    <testcase classname="hmmlearn-scaling" name="baum_welch: deliberate limit hmmlearn-refuses-tiny; error" time="0.005089">
      <skipped message="deliberate limit hmmlearn-refuses-tiny; error in 2 checks, such as: ValueError: forward pass failed with underflow; consider using implementation='log' instead">deliberate limit hmmlearn-refuses-tiny; error in 2 checks, such as: ValueError: forward pass failed with underflow; consider using implementation='log' instead</skipped>
    </testcase>
    <testcase classname="hmmlearn-scaling" name="log_likelihood: deliberate limit hmmlearn-refuses-impossible; error" time="0.301548">
      <skipped message="deliberate limit hmmlearn-refuses-impossible; error in 47 checks, such as: ValueError: forward pass failed with underflow; consider using implementation='log' instead">deliberate limit hmmlearn-refuses-impossible; error in 47 checks, such as: ValueError: forward pass failed with underflow; consider using implementation='log' instead</skipped>
    </testcase>
    <testcase classname="hmmlearn-scaling" name="baum_welch: known finding hmmlearn-empty-rows; wrong" time="0.586278">
      <skipped message="known finding hmmlearn-empty-rows; wrong in 196 checks, such as: transition of state 0 is not a distribution. With no count, any distribution will do.">known finding hmmlearn-empty-rows; wrong in 196 checks, such as: transition of state 0 is not a distribution. With no count, any distribution will do.</skipped>
    </testcase>
    <testcase classname="hmmlearn-scaling" name="estimate: known finding hmmlearn-empty-rows; wrong" time="0.945590">
      <skipped message="known finding hmmlearn-empty-rows; wrong in 324 checks, such as: transition of state 0 is not a distribution. With no count, any distribution will do.">known finding hmmlearn-empty-rows; wrong in 324 checks, such as: transition of state 0 is not a distribution. With no count, any distribution will do.</skipped>
    </testcase>
  </testsuite>
  <testsuite name="librosa" tests="8" failures="0" errors="0" skipped="7" time="0.492275">
    <testcase classname="librosa" name="chain_log_partition: unsupported" time="0.000204">
      <skipped message="unsupported in 20 checks, such as: It has no chain_log_partition method.">unsupported in 20 checks, such as: It has no chain_log_partition method.</skipped>
    </testcase>
    <testcase classname="librosa" name="chain_viterbi" time="0.370190" />
    <testcase classname="librosa" name="chain_marginals: unsupported" time="0.000298">
      <skipped message="unsupported in 19 checks, such as: It has no chain_marginals method.">unsupported in 19 checks, such as: It has no chain_marginals method.</skipped>
    </testcase>
    <testcase classname="librosa" name="chain_gradient: unsupported" time="0.000149">
      <skipped message="unsupported in 19 checks, such as: It has no chain_gradient method.">unsupported in 19 checks, such as: It has no chain_gradient method.</skipped>
    </testcase>
    <testcase classname="librosa" name="chain_log_probability: unsupported" time="0.000128">
      <skipped message="unsupported in 17 checks, such as: It has no chain_log_probability method.">unsupported in 17 checks, such as: It has no chain_log_probability method.</skipped>
    </testcase>
    <testcase classname="librosa" name="chain_viterbi: unsupported" time="0.000032">
      <skipped message="unsupported in 2 checks, such as: It does not declare support for holes.">unsupported in 2 checks, such as: It does not declare support for holes.</skipped>
    </testcase>
    <testcase classname="librosa" name="chain_viterbi: known finding librosa-forbidden-path; wrong" time="0.019198">
      <skipped message="known finding librosa-forbidden-path; wrong in 1 check, such as: The path's score is -inf, expected -900. The first wrong path leaves a best one at sequence 0, position 0: it is [0, 0, 0], and the best is [1, 1, 1].">known finding librosa-forbidden-path; wrong in 1 check, such as: The path's score is -inf, expected -900. The first wrong path leaves a best one at sequence 0, position 0: it is [0, 0, 0], and the best is [1, 1, 1].</skipped>
    </testcase>
    <testcase classname="librosa" name="chain_viterbi: deliberate limit librosa-range; wrong" time="0.102076">
      <skipped message="deliberate limit librosa-range; wrong in 14 checks, such as: The path's score at sequence 1 is -1000, expected -900. The first wrong path leaves a best one at sequence 1, position 1: it is [0, 1, 1], and the best is [0, 0, 0].">deliberate limit librosa-range; wrong in 14 checks, such as: The path's score at sequence 1 is -1000, expected -900. The first wrong path leaves a best one at sequence 1, position 1: it is [0, 1, 1], and the best is [0, 0, 0].</skipped>
    </testcase>
  </testsuite>
  <testsuite name="nltk" tests="29" failures="0" errors="0" skipped="20" time="24.905197">
    <testcase classname="nltk" name="log_likelihood" time="2.405086" />
    <testcase classname="nltk" name="viterbi" time="1.935842" />
    <testcase classname="nltk" name="viterbi_score" time="2.264102" />
    <testcase classname="nltk" name="posteriors" time="4.767230" />
    <testcase classname="nltk" name="forward" time="2.195147" />
    <testcase classname="nltk" name="backward" time="2.404027" />
    <testcase classname="nltk" name="filter" time="2.206940" />
    <testcase classname="nltk" name="baum_welch: known finding nltk-fixed-start; wrong" time="2.178540">
      <skipped message="known finding nltk-fixed-start; wrong in 112 checks, such as: start at state 0 is 0.6, expected 0.76882335.">known finding nltk-fixed-start; wrong in 112 checks, such as: start at state 0 is 0.6, expected 0.76882335.</skipped>
    </testcase>
    <testcase classname="nltk" name="baum_welch" time="4.001646" />
    <testcase classname="nltk" name="estimate" time="0.399854" />
    <testcase classname="nltk" name="log_likelihood: unsupported" time="0.000176">
      <skipped message="unsupported in 11 checks, such as: It does not declare support for end.">unsupported in 11 checks, such as: It does not declare support for end.</skipped>
    </testcase>
    <testcase classname="nltk" name="viterbi: unsupported" time="0.000162">
      <skipped message="unsupported in 14 checks, such as: It does not declare support for end.">unsupported in 14 checks, such as: It does not declare support for end.</skipped>
    </testcase>
    <testcase classname="nltk" name="viterbi_score: unsupported" time="0.000118">
      <skipped message="unsupported in 14 checks, such as: It does not declare support for end.">unsupported in 14 checks, such as: It does not declare support for end.</skipped>
    </testcase>
    <testcase classname="nltk" name="posteriors: unsupported" time="0.000115">
      <skipped message="unsupported in 14 checks, such as: It does not declare support for end.">unsupported in 14 checks, such as: It does not declare support for end.</skipped>
    </testcase>
    <testcase classname="nltk" name="forward: unsupported" time="0.000097">
      <skipped message="unsupported in 10 checks, such as: It does not declare support for end.">unsupported in 10 checks, such as: It does not declare support for end.</skipped>
    </testcase>
    <testcase classname="nltk" name="backward: unsupported" time="0.000087">
      <skipped message="unsupported in 10 checks, such as: It does not declare support for end.">unsupported in 10 checks, such as: It does not declare support for end.</skipped>
    </testcase>
    <testcase classname="nltk" name="filter: unsupported" time="0.000125">
      <skipped message="unsupported in 14 checks, such as: It does not declare support for end.">unsupported in 14 checks, such as: It does not declare support for end.</skipped>
    </testcase>
    <testcase classname="nltk" name="baum_welch: unsupported" time="0.001032">
      <skipped message="unsupported in 48 checks, such as: It does not declare support for end.">unsupported in 48 checks, such as: It does not declare support for end.</skipped>
    </testcase>
    <testcase classname="nltk" name="log_likelihood: skipped" time="0.005978">
      <skipped message="skipped in 308 checks, such as: Past the size that it is checked on.">skipped in 308 checks, such as: Past the size that it is checked on.</skipped>
    </testcase>
    <testcase classname="nltk" name="posteriors: skipped" time="0.012763">
      <skipped message="skipped in 265 checks, such as: Past the size that it is checked on.">skipped in 265 checks, such as: Past the size that it is checked on.</skipped>
    </testcase>
    <testcase classname="nltk" name="baum_welch: skipped" time="0.010000">
      <skipped message="skipped in 261 checks, such as: Past the size that it is checked on.">skipped in 261 checks, such as: Past the size that it is checked on.</skipped>
    </testcase>
    <testcase classname="nltk" name="baum_welch: known finding nltk-empty-rows; wrong" time="0.003881">
      <skipped message="known finding nltk-empty-rows; wrong in 5 checks, such as: transition of state 0 is NaN. With no count, any distribution will do.">known finding nltk-empty-rows; wrong in 5 checks, such as: transition of state 0 is NaN. With no count, any distribution will do.</skipped>
    </testcase>
    <testcase classname="nltk" name="estimate: known finding nltk-empty-rows; wrong" time="0.073831">
      <skipped message="known finding nltk-empty-rows; wrong in 9 checks, such as: transition of state 0 is not a distribution. With no count, any distribution will do.">known finding nltk-empty-rows; wrong in 9 checks, such as: transition of state 0 is not a distribution. With no count, any distribution will do.</skipped>
    </testcase>
    <testcase classname="nltk" name="viterbi: skipped" time="0.016350">
      <skipped message="skipped in 265 checks, such as: Past the size that it is checked on.">skipped in 265 checks, such as: Past the size that it is checked on.</skipped>
    </testcase>
    <testcase classname="nltk" name="viterbi_score: skipped" time="0.010935">
      <skipped message="skipped in 265 checks, such as: Past the size that it is checked on.">skipped in 265 checks, such as: Past the size that it is checked on.</skipped>
    </testcase>
    <testcase classname="nltk" name="forward: skipped" time="0.001772">
      <skipped message="skipped in 264 checks, such as: Slow on the combined cases. Name it with --backend to run them.">skipped in 264 checks, such as: Slow on the combined cases. Name it with --backend to run them.</skipped>
    </testcase>
    <testcase classname="nltk" name="backward: skipped" time="0.001652">
      <skipped message="skipped in 264 checks, such as: Slow on the combined cases. Name it with --backend to run them.">skipped in 264 checks, such as: Slow on the combined cases. Name it with --backend to run them.</skipped>
    </testcase>
    <testcase classname="nltk" name="filter: skipped" time="0.005888">
      <skipped message="skipped in 264 checks, such as: Slow on the combined cases. Name it with --backend to run them.">skipped in 264 checks, such as: Slow on the combined cases. Name it with --backend to run them.</skipped>
    </testcase>
    <testcase classname="nltk" name="estimate: skipped" time="0.001821">
      <skipped message="skipped in 264 checks, such as: Slow on the combined cases. Name it with --backend to run them.">skipped in 264 checks, such as: Slow on the combined cases. Name it with --backend to run them.</skipped>
    </testcase>
  </testsuite>
  <testsuite name="nltk-float32" tests="11" failures="0" errors="0" skipped="10" time="2.280164">
    <testcase classname="nltk-float32" name="log_likelihood: unsupported" time="0.000463">
      <skipped message="unsupported in 72 checks, such as: It has no log_likelihood method.">unsupported in 72 checks, such as: It has no log_likelihood method.</skipped>
    </testcase>
    <testcase classname="nltk-float32" name="viterbi" time="2.258538" />
    <testcase classname="nltk-float32" name="viterbi_score: unsupported" time="0.000923">
      <skipped message="unsupported in 64 checks, such as: It has no viterbi_score method.">unsupported in 64 checks, such as: It has no viterbi_score method.</skipped>
    </testcase>
    <testcase classname="nltk-float32" name="posteriors: unsupported" time="0.000566">
      <skipped message="unsupported in 66 checks, such as: It has no posteriors method.">unsupported in 66 checks, such as: It has no posteriors method.</skipped>
    </testcase>
    <testcase classname="nltk-float32" name="forward: unsupported" time="0.000434">
      <skipped message="unsupported in 62 checks, such as: It has no forward method.">unsupported in 62 checks, such as: It has no forward method.</skipped>
    </testcase>
    <testcase classname="nltk-float32" name="backward: unsupported" time="0.000404">
      <skipped message="unsupported in 62 checks, such as: It has no backward method.">unsupported in 62 checks, such as: It has no backward method.</skipped>
    </testcase>
    <testcase classname="nltk-float32" name="filter: unsupported" time="0.000408">
      <skipped message="unsupported in 62 checks, such as: It has no filter method.">unsupported in 62 checks, such as: It has no filter method.</skipped>
    </testcase>
    <testcase classname="nltk-float32" name="baum_welch: unsupported" time="0.003421">
      <skipped message="unsupported in 101 checks, such as: It has no baum_welch method.">unsupported in 101 checks, such as: It has no baum_welch method.</skipped>
    </testcase>
    <testcase classname="nltk-float32" name="estimate: unsupported" time="0.000213">
      <skipped message="unsupported in 26 checks, such as: It has no estimate method.">unsupported in 26 checks, such as: It has no estimate method.</skipped>
    </testcase>
    <testcase classname="nltk-float32" name="viterbi: unsupported" time="0.000176">
      <skipped message="unsupported in 14 checks, such as: It does not declare support for end.">unsupported in 14 checks, such as: It does not declare support for end.</skipped>
    </testcase>
    <testcase classname="nltk-float32" name="viterbi: skipped" time="0.014618">
      <skipped message="skipped in 266 checks, such as: A parameter is too small for float32.">skipped in 266 checks, such as: A parameter is too small for float32.</skipped>
    </testcase>
  </testsuite>
  <testsuite name="pomegranate" tests="31" failures="0" errors="0" skipped="22" time="21.571443">
    <testcase classname="pomegranate" name="log_likelihood" time="2.109870" />
    <testcase classname="pomegranate" name="viterbi" time="1.964690" />
    <testcase classname="pomegranate" name="viterbi_score" time="2.890430" />
    <testcase classname="pomegranate" name="posteriors" time="2.477921" />
    <testcase classname="pomegranate" name="forward" time="1.376779" />
    <testcase classname="pomegranate" name="backward" time="1.404026" />
    <testcase classname="pomegranate" name="filter" time="1.315115" />
    <testcase classname="pomegranate" name="baum_welch" time="3.938952" />
    <testcase classname="pomegranate" name="estimate" time="3.184173" />
    <testcase classname="pomegranate" name="log_likelihood: known finding pomegranate-underflow; wrong" time="0.048630">
      <skipped message="known finding pomegranate-underflow; wrong in 3 checks, such as: log_likelihood is -1424.3884, expected -984.94349.">known finding pomegranate-underflow; wrong in 3 checks, such as: log_likelihood is -1424.3884, expected -984.94349.</skipped>
    </testcase>
    <testcase classname="pomegranate" name="posteriors: known finding pomegranate-underflow; wrong" time="0.069983">
      <skipped message="known finding pomegranate-underflow; wrong in 2 checks, such as: posteriors at sequence 0, position 340, state 0 is NaN, expected 1.4174185e-191.">known finding pomegranate-underflow; wrong in 2 checks, such as: posteriors at sequence 0, position 340, state 0 is NaN, expected 1.4174185e-191.</skipped>
    </testcase>
    <testcase classname="pomegranate" name="forward: known finding pomegranate-underflow; wrong" time="0.042254">
      <skipped message="known finding pomegranate-underflow; wrong in 2 checks, such as: forward at sequence 0, position 340, state 1 is -inf, expected -785.87466.">known finding pomegranate-underflow; wrong in 2 checks, such as: forward at sequence 0, position 340, state 1 is -inf, expected -785.87466.</skipped>
    </testcase>
    <testcase classname="pomegranate" name="backward: known finding pomegranate-underflow; wrong" time="0.044470">
      <skipped message="known finding pomegranate-underflow; wrong in 2 checks, such as: backward at sequence 0, position 0, state 0 is -inf, expected -1423.5899.">known finding pomegranate-underflow; wrong in 2 checks, such as: backward at sequence 0, position 0, state 0 is -inf, expected -1423.5899.</skipped>
    </testcase>
    <testcase classname="pomegranate" name="filter: known finding pomegranate-underflow; wrong" time="0.035346">
      <skipped message="known finding pomegranate-underflow; wrong in 2 checks, such as: filter at sequence 0, position 817, state 0 is 1, expected 6.6624633e-18.">known finding pomegranate-underflow; wrong in 2 checks, such as: filter at sequence 0, position 817, state 0 is 1, expected 6.6624633e-18.</skipped>
    </testcase>
    <testcase classname="pomegranate" name="baum_welch: known finding pomegranate-underflow; wrong" time="0.042510">
      <skipped message="known finding pomegranate-underflow; wrong in 3 checks, such as: emission at state 0, symbol 0 is NaN, expected 0.4.">known finding pomegranate-underflow; wrong in 3 checks, such as: emission at state 0, symbol 0 is NaN, expected 0.4.</skipped>
    </testcase>
    <testcase classname="pomegranate" name="posteriors: known finding pomegranate-length-one; error" time="0.046753">
      <skipped message="known finding pomegranate-length-one; error in 9 checks, such as: RuntimeError: cannot reshape tensor of 0 elements into shape [1, 0, -1] because the unspecified dimension size -1 can be any value and is ambiguous">known finding pomegranate-length-one; error in 9 checks, such as: RuntimeError: cannot reshape tensor of 0 elements into shape [1, 0, -1] because the unspecified dimension size -1 can be any value and is ambiguous</skipped>
    </testcase>
    <testcase classname="pomegranate" name="baum_welch: known finding pomegranate-length-one; error" time="0.052703">
      <skipped message="known finding pomegranate-length-one; error in 13 checks, such as: RuntimeError: cannot reshape tensor of 0 elements into shape [1, 0, -1] because the unspecified dimension size -1 can be any value and is ambiguous">known finding pomegranate-length-one; error in 13 checks, such as: RuntimeError: cannot reshape tensor of 0 elements into shape [1, 0, -1] because the unspecified dimension size -1 can be any value and is ambiguous</skipped>
    </testcase>
    <testcase classname="pomegranate" name="log_likelihood: skipped" time="0.005426">
      <skipped message="skipped in 532 checks, such as: Past the size that it is checked on.">skipped in 532 checks, such as: Past the size that it is checked on.</skipped>
    </testcase>
    <testcase classname="pomegranate" name="viterbi: skipped" time="0.009623">
      <skipped message="skipped in 665 checks, such as: Past the size that it is checked on.">skipped in 665 checks, such as: Past the size that it is checked on.</skipped>
    </testcase>
    <testcase classname="pomegranate" name="viterbi_score: skipped" time="0.009419">
      <skipped message="skipped in 665 checks, such as: Past the size that it is checked on.">skipped in 665 checks, such as: Past the size that it is checked on.</skipped>
    </testcase>
    <testcase classname="pomegranate" name="posteriors: skipped" time="0.005154">
      <skipped message="skipped in 664 checks, such as: Past the size that it is checked on.">skipped in 664 checks, such as: Past the size that it is checked on.</skipped>
    </testcase>
    <testcase classname="pomegranate" name="baum_welch: skipped" time="0.008386">
      <skipped message="skipped in 517 checks, such as: Past the size that it is checked on.">skipped in 517 checks, such as: Past the size that it is checked on.</skipped>
    </testcase>
    <testcase classname="pomegranate" name="log_likelihood: known finding pomegranate-impossible-nan; wrong" time="0.022053">
      <skipped message="known finding pomegranate-impossible-nan; wrong in 3 checks, such as: log_likelihood at sequence 3 is NaN, expected -inf.">known finding pomegranate-impossible-nan; wrong in 3 checks, such as: log_likelihood at sequence 3 is NaN, expected -inf.</skipped>
    </testcase>
    <testcase classname="pomegranate" name="baum_welch: known finding pomegranate-empty-rows; wrong" time="0.148966">
      <skipped message="known finding pomegranate-empty-rows; wrong in 13 checks, such as: transition of state 2 is NaN. With no count, any distribution will do.">known finding pomegranate-empty-rows; wrong in 13 checks, such as: transition of state 2 is NaN. With no count, any distribution will do.</skipped>
    </testcase>
    <testcase classname="pomegranate" name="estimate: known finding pomegranate-length-one; error" time="0.008197">
      <skipped message="known finding pomegranate-length-one; error in 2 checks, such as: RuntimeError: cannot reshape tensor of 0 elements into shape [1, 0, -1] because the unspecified dimension size -1 can be any value and is ambiguous">known finding pomegranate-length-one; error in 2 checks, such as: RuntimeError: cannot reshape tensor of 0 elements into shape [1, 0, -1] because the unspecified dimension size -1 can be any value and is ambiguous</skipped>
    </testcase>
    <testcase classname="pomegranate" name="estimate: known finding pomegranate-empty-rows; wrong" time="0.291272">
      <skipped message="known finding pomegranate-empty-rows; wrong in 7 checks, such as: transition of state 1 is not a distribution. With no count, any distribution will do.">known finding pomegranate-empty-rows; wrong in 7 checks, such as: transition of state 1 is not a distribution. With no count, any distribution will do.</skipped>
    </testcase>
    <testcase classname="pomegranate" name="baum_welch: unsupported" time="0.000202">
      <skipped message="unsupported in 6 checks, such as: It does not declare support for frozen.">unsupported in 6 checks, such as: It does not declare support for frozen.</skipped>
    </testcase>
    <testcase classname="pomegranate" name="estimate: skipped" time="0.007140">
      <skipped message="skipped in 266 checks, such as: Past the size that it is checked on.">skipped in 266 checks, such as: Past the size that it is checked on.</skipped>
    </testcase>
    <testcase classname="pomegranate" name="forward: skipped" time="0.003176">
      <skipped message="skipped in 481 checks, such as: Slow on the combined cases. Name it with --backend to run them.">skipped in 481 checks, such as: Slow on the combined cases. Name it with --backend to run them.</skipped>
    </testcase>
    <testcase classname="pomegranate" name="backward: skipped" time="0.003455">
      <skipped message="skipped in 481 checks, such as: Slow on the combined cases. Name it with --backend to run them.">skipped in 481 checks, such as: Slow on the combined cases. Name it with --backend to run them.</skipped>
    </testcase>
    <testcase classname="pomegranate" name="filter: skipped" time="0.004369">
      <skipped message="skipped in 663 checks, such as: Slow on the combined cases. Name it with --backend to run them.">skipped in 663 checks, such as: Slow on the combined cases. Name it with --backend to run them.</skipped>
    </testcase>
  </testsuite>
  <testsuite name="pomegranate-direct" tests="17" failures="0" errors="0" skipped="14" time="5.180478">
    <testcase classname="pomegranate-direct" name="log_likelihood" time="1.207535" />
    <testcase classname="pomegranate-direct" name="viterbi" time="1.647084" />
    <testcase classname="pomegranate-direct" name="viterbi_score: unsupported" time="0.001225">
      <skipped message="unsupported in 64 checks, such as: It has no viterbi_score method.">unsupported in 64 checks, such as: It has no viterbi_score method.</skipped>
    </testcase>
    <testcase classname="pomegranate-direct" name="posteriors" time="2.154555" />
    <testcase classname="pomegranate-direct" name="forward: unsupported" time="0.001249">
      <skipped message="unsupported in 62 checks, such as: It has no forward method.">unsupported in 62 checks, such as: It has no forward method.</skipped>
    </testcase>
    <testcase classname="pomegranate-direct" name="backward: unsupported" time="0.000533">
      <skipped message="unsupported in 62 checks, such as: It has no backward method.">unsupported in 62 checks, such as: It has no backward method.</skipped>
    </testcase>
    <testcase classname="pomegranate-direct" name="filter: unsupported" time="0.000444">
      <skipped message="unsupported in 62 checks, such as: It has no filter method.">unsupported in 62 checks, such as: It has no filter method.</skipped>
    </testcase>
    <testcase classname="pomegranate-direct" name="baum_welch: unsupported" time="0.004144">
      <skipped message="unsupported in 101 checks, such as: It has no baum_welch method.">unsupported in 101 checks, such as: It has no baum_welch method.</skipped>
    </testcase>
    <testcase classname="pomegranate-direct" name="estimate: unsupported" time="0.000237">
      <skipped message="unsupported in 26 checks, such as: It has no estimate method.">unsupported in 26 checks, such as: It has no estimate method.</skipped>
    </testcase>
    <testcase classname="pomegranate-direct" name="log_likelihood: known finding pomegranate-underflow; wrong" time="0.051129">
      <skipped message="known finding pomegranate-underflow; wrong in 3 checks, such as: log_likelihood is -1424.3884, expected -984.94349.">known finding pomegranate-underflow; wrong in 3 checks, such as: log_likelihood is -1424.3884, expected -984.94349.</skipped>
    </testcase>
    <testcase classname="pomegranate-direct" name="posteriors: known finding pomegranate-underflow; wrong" time="0.066537">
      <skipped message="known finding pomegranate-underflow; wrong in 2 checks, such as: posteriors at sequence 0, position 340, state 0 is NaN, expected 1.4174185e-191.">known finding pomegranate-underflow; wrong in 2 checks, such as: posteriors at sequence 0, position 340, state 0 is NaN, expected 1.4174185e-191.</skipped>
    </testcase>
    <testcase classname="pomegranate-direct" name="log_likelihood: skipped" time="0.014045">
      <skipped message="skipped in 532 checks, such as: Past the size that it is checked on.">skipped in 532 checks, such as: Past the size that it is checked on.</skipped>
    </testcase>
    <testcase classname="pomegranate-direct" name="viterbi: skipped" time="0.010942">
      <skipped message="skipped in 483 checks, such as: Past the size that it is checked on.">skipped in 483 checks, such as: Past the size that it is checked on.</skipped>
    </testcase>
    <testcase classname="pomegranate-direct" name="posteriors: skipped" time="0.005661">
      <skipped message="skipped in 482 checks, such as: Past the size that it is checked on.">skipped in 482 checks, such as: Past the size that it is checked on.</skipped>
    </testcase>
    <testcase classname="pomegranate-direct" name="log_likelihood: known finding pomegranate-impossible-nan; wrong" time="0.015144">
      <skipped message="known finding pomegranate-impossible-nan; wrong in 3 checks, such as: log_likelihood at sequence 3 is NaN, expected -inf.">known finding pomegranate-impossible-nan; wrong in 3 checks, such as: log_likelihood at sequence 3 is NaN, expected -inf.</skipped>
    </testcase>
    <testcase classname="pomegranate-direct" name="viterbi: unsupported" time="0.000008">
      <skipped message="unsupported in 1 check, such as: It does not declare support for constraints.">unsupported in 1 check, such as: It does not declare support for constraints.</skipped>
    </testcase>
    <testcase classname="pomegranate-direct" name="posteriors: unsupported" time="0.000006">
      <skipped message="unsupported in 1 check, such as: It does not declare support for constraints.">unsupported in 1 check, such as: It does not declare support for constraints.</skipped>
    </testcase>
  </testsuite>
  <testsuite name="pomegranate-direct-float32" tests="18" failures="0" errors="0" skipped="15" time="5.767683">
    <testcase classname="pomegranate-direct-float32" name="log_likelihood" time="1.025192" />
    <testcase classname="pomegranate-direct-float32" name="viterbi" time="1.931819" />
    <testcase classname="pomegranate-direct-float32" name="viterbi_score: unsupported" time="0.001340">
      <skipped message="unsupported in 64 checks, such as: It has no viterbi_score method.">unsupported in 64 checks, such as: It has no viterbi_score method.</skipped>
    </testcase>
    <testcase classname="pomegranate-direct-float32" name="posteriors" time="2.158501" />
    <testcase classname="pomegranate-direct-float32" name="forward: unsupported" time="0.001400">
      <skipped message="unsupported in 62 checks, such as: It has no forward method.">unsupported in 62 checks, such as: It has no forward method.</skipped>
    </testcase>
    <testcase classname="pomegranate-direct-float32" name="backward: unsupported" time="0.000544">
      <skipped message="unsupported in 62 checks, such as: It has no backward method.">unsupported in 62 checks, such as: It has no backward method.</skipped>
    </testcase>
    <testcase classname="pomegranate-direct-float32" name="filter: unsupported" time="0.000464">
      <skipped message="unsupported in 62 checks, such as: It has no filter method.">unsupported in 62 checks, such as: It has no filter method.</skipped>
    </testcase>
    <testcase classname="pomegranate-direct-float32" name="baum_welch: unsupported" time="0.004277">
      <skipped message="unsupported in 101 checks, such as: It has no baum_welch method.">unsupported in 101 checks, such as: It has no baum_welch method.</skipped>
    </testcase>
    <testcase classname="pomegranate-direct-float32" name="estimate: unsupported" time="0.000243">
      <skipped message="unsupported in 26 checks, such as: It has no estimate method.">unsupported in 26 checks, such as: It has no estimate method.</skipped>
    </testcase>
    <testcase classname="pomegranate-direct-float32" name="log_likelihood: known finding pomegranate-underflow-float32; wrong" time="0.073770">
      <skipped message="known finding pomegranate-underflow-float32; wrong in 4 checks, such as: log_likelihood is -1424.3987, expected -984.94349.">known finding pomegranate-underflow-float32; wrong in 4 checks, such as: log_likelihood is -1424.3987, expected -984.94349.</skipped>
    </testcase>
    <testcase classname="pomegranate-direct-float32" name="posteriors: known finding pomegranate-underflow-float32; wrong" time="0.137963">
      <skipped message="known finding pomegranate-underflow-float32; wrong in 3 checks, such as: posteriors at sequence 0, position 48, state 0 is NaN, expected 1.4174185e-191.">known finding pomegranate-underflow-float32; wrong in 3 checks, such as: posteriors at sequence 0, position 48, state 0 is NaN, expected 1.4174185e-191.</skipped>
    </testcase>
    <testcase classname="pomegranate-direct-float32" name="log_likelihood: skipped" time="0.027506">
      <skipped message="skipped in 534 checks, such as: A parameter is too small for float32.">skipped in 534 checks, such as: A parameter is too small for float32.</skipped>
    </testcase>
    <testcase classname="pomegranate-direct-float32" name="viterbi: skipped" time="0.019899">
      <skipped message="skipped in 485 checks, such as: A parameter is too small for float32.">skipped in 485 checks, such as: A parameter is too small for float32.</skipped>
    </testcase>
    <testcase classname="pomegranate-direct-float32" name="posteriors: skipped" time="0.020642">
      <skipped message="skipped in 484 checks, such as: A parameter is too small for float32.">skipped in 484 checks, such as: A parameter is too small for float32.</skipped>
    </testcase>
    <testcase classname="pomegranate-direct-float32" name="log_likelihood: known finding pomegranate-impossible-nan; wrong" time="0.019709">
      <skipped message="known finding pomegranate-impossible-nan; wrong in 3 checks, such as: log_likelihood at sequence 3 is NaN, expected -inf.">known finding pomegranate-impossible-nan; wrong in 3 checks, such as: log_likelihood at sequence 3 is NaN, expected -inf.</skipped>
    </testcase>
    <testcase classname="pomegranate-direct-float32" name="log_likelihood: imprecise" time="0.344402">
      <skipped message="imprecise in 1 check, such as: log_likelihood at sequence 1 is -26540.945, expected -26536.791. Right code may lose up to 21 here, in this precision.">imprecise in 1 check, such as: log_likelihood at sequence 1 is -26540.945, expected -26536.791. Right code may lose up to 21 here, in this precision.</skipped>
    </testcase>
    <testcase classname="pomegranate-direct-float32" name="viterbi: unsupported" time="0.000007">
      <skipped message="unsupported in 1 check, such as: It does not declare support for constraints.">unsupported in 1 check, such as: It does not declare support for constraints.</skipped>
    </testcase>
    <testcase classname="pomegranate-direct-float32" name="posteriors: unsupported" time="0.000005">
      <skipped message="unsupported in 1 check, such as: It does not declare support for constraints.">unsupported in 1 check, such as: It does not declare support for constraints.</skipped>
    </testcase>
  </testsuite>
  <testsuite name="pomegranate-float32" tests="34" failures="0" errors="0" skipped="25" time="18.595268">
    <testcase classname="pomegranate-float32" name="log_likelihood" time="1.449864" />
    <testcase classname="pomegranate-float32" name="viterbi" time="1.714836" />
    <testcase classname="pomegranate-float32" name="viterbi_score" time="2.386999" />
    <testcase classname="pomegranate-float32" name="posteriors" time="2.202982" />
    <testcase classname="pomegranate-float32" name="forward" time="0.850537" />
    <testcase classname="pomegranate-float32" name="backward" time="1.160125" />
    <testcase classname="pomegranate-float32" name="filter" time="1.009446" />
    <testcase classname="pomegranate-float32" name="baum_welch" time="3.317992" />
    <testcase classname="pomegranate-float32" name="estimate" time="2.276303" />
    <testcase classname="pomegranate-float32" name="log_likelihood: known finding pomegranate-underflow-float32; wrong" time="0.053130">
      <skipped message="known finding pomegranate-underflow-float32; wrong in 4 checks, such as: log_likelihood is -1424.3987, expected -984.94349.">known finding pomegranate-underflow-float32; wrong in 4 checks, such as: log_likelihood is -1424.3987, expected -984.94349.</skipped>
    </testcase>
    <testcase classname="pomegranate-float32" name="posteriors: known finding pomegranate-underflow-float32; wrong" time="0.088379">
      <skipped message="known finding pomegranate-underflow-float32; wrong in 3 checks, such as: posteriors at sequence 0, position 48, state 0 is NaN, expected 1.4174185e-191.">known finding pomegranate-underflow-float32; wrong in 3 checks, such as: posteriors at sequence 0, position 48, state 0 is NaN, expected 1.4174185e-191.</skipped>
    </testcase>
    <testcase classname="pomegranate-float32" name="forward: known finding pomegranate-underflow-float32; wrong" time="0.038568">
      <skipped message="known finding pomegranate-underflow-float32; wrong in 2 checks, such as: forward at sequence 0, position 48, state 1 is -inf, expected -113.51982.">known finding pomegranate-underflow-float32; wrong in 2 checks, such as: forward at sequence 0, position 48, state 1 is -inf, expected -113.51982.</skipped>
    </testcase>
    <testcase classname="pomegranate-float32" name="backward: known finding pomegranate-underflow-float32; wrong" time="0.042702">
      <skipped message="known finding pomegranate-underflow-float32; wrong in 2 checks, such as: backward at sequence 0, position 0, state 0 is -inf, expected -1423.5899.">known finding pomegranate-underflow-float32; wrong in 2 checks, such as: backward at sequence 0, position 0, state 0 is -inf, expected -1423.5899.</skipped>
    </testcase>
    <testcase classname="pomegranate-float32" name="filter: known finding pomegranate-underflow-float32; wrong" time="0.034075">
      <skipped message="known finding pomegranate-underflow-float32; wrong in 2 checks, such as: filter at sequence 0, position 817, state 0 is 1, expected 6.6624633e-18.">known finding pomegranate-underflow-float32; wrong in 2 checks, such as: filter at sequence 0, position 817, state 0 is 1, expected 6.6624633e-18.</skipped>
    </testcase>
    <testcase classname="pomegranate-float32" name="baum_welch: known finding pomegranate-underflow-float32; wrong" time="0.044037">
      <skipped message="known finding pomegranate-underflow-float32; wrong in 4 checks, such as: transition at state 1, next state 0 is NaN, expected 0.">known finding pomegranate-underflow-float32; wrong in 4 checks, such as: transition at state 1, next state 0 is NaN, expected 0.</skipped>
    </testcase>
    <testcase classname="pomegranate-float32" name="log_likelihood: skipped" time="0.018082">
      <skipped message="skipped in 534 checks, such as: A parameter is too small for float32.">skipped in 534 checks, such as: A parameter is too small for float32.</skipped>
    </testcase>
    <testcase classname="pomegranate-float32" name="viterbi: skipped" time="0.016201">
      <skipped message="skipped in 667 checks, such as: A parameter is too small for float32.">skipped in 667 checks, such as: A parameter is too small for float32.</skipped>
    </testcase>
    <testcase classname="pomegranate-float32" name="viterbi_score: skipped" time="0.015439">
      <skipped message="skipped in 667 checks, such as: A parameter is too small for float32.">skipped in 667 checks, such as: A parameter is too small for float32.</skipped>
    </testcase>
    <testcase classname="pomegranate-float32" name="posteriors: skipped" time="0.014658">
      <skipped message="skipped in 666 checks, such as: A parameter is too small for float32.">skipped in 666 checks, such as: A parameter is too small for float32.</skipped>
    </testcase>
    <testcase classname="pomegranate-float32" name="forward: skipped" time="0.010397">
      <skipped message="skipped in 483 checks, such as: A parameter is too small for float32.">skipped in 483 checks, such as: A parameter is too small for float32.</skipped>
    </testcase>
    <testcase classname="pomegranate-float32" name="backward: skipped" time="0.010362">
      <skipped message="skipped in 483 checks, such as: A parameter is too small for float32.">skipped in 483 checks, such as: A parameter is too small for float32.</skipped>
    </testcase>
    <testcase classname="pomegranate-float32" name="filter: skipped" time="0.014114">
      <skipped message="skipped in 665 checks, such as: A parameter is too small for float32.">skipped in 665 checks, such as: A parameter is too small for float32.</skipped>
    </testcase>
    <testcase classname="pomegranate-float32" name="baum_welch: skipped" time="0.361388">
      <skipped message="skipped in 519 checks, such as: A parameter is too small for float32.">skipped in 519 checks, such as: A parameter is too small for float32.</skipped>
    </testcase>
    <testcase classname="pomegranate-float32" name="log_likelihood: known finding pomegranate-impossible-nan; wrong" time="0.012304">
      <skipped message="known finding pomegranate-impossible-nan; wrong in 3 checks, such as: log_likelihood at sequence 3 is NaN, expected -inf.">known finding pomegranate-impossible-nan; wrong in 3 checks, such as: log_likelihood at sequence 3 is NaN, expected -inf.</skipped>
    </testcase>
    <testcase classname="pomegranate-float32" name="posteriors: known finding pomegranate-length-one; error" time="0.029735">
      <skipped message="known finding pomegranate-length-one; error in 7 checks, such as: RuntimeError: cannot reshape tensor of 0 elements into shape [5, 0, -1] because the unspecified dimension size -1 can be any value and is ambiguous">known finding pomegranate-length-one; error in 7 checks, such as: RuntimeError: cannot reshape tensor of 0 elements into shape [5, 0, -1] because the unspecified dimension size -1 can be any value and is ambiguous</skipped>
    </testcase>
    <testcase classname="pomegranate-float32" name="baum_welch: known finding pomegranate-length-one; error" time="0.031898">
      <skipped message="known finding pomegranate-length-one; error in 11 checks, such as: RuntimeError: cannot reshape tensor of 0 elements into shape [5, 0, -1] because the unspecified dimension size -1 can be any value and is ambiguous">known finding pomegranate-length-one; error in 11 checks, such as: RuntimeError: cannot reshape tensor of 0 elements into shape [5, 0, -1] because the unspecified dimension size -1 can be any value and is ambiguous</skipped>
    </testcase>
    <testcase classname="pomegranate-float32" name="baum_welch: known finding pomegranate-empty-rows; wrong" time="0.113219">
      <skipped message="known finding pomegranate-empty-rows; wrong in 13 checks, such as: transition of state 2 is NaN. With no count, any distribution will do.">known finding pomegranate-empty-rows; wrong in 13 checks, such as: transition of state 2 is NaN. With no count, any distribution will do.</skipped>
    </testcase>
    <testcase classname="pomegranate-float32" name="estimate: known finding pomegranate-length-one; error" time="0.009976">
      <skipped message="known finding pomegranate-length-one; error in 2 checks, such as: RuntimeError: cannot reshape tensor of 0 elements into shape [1, 0, -1] because the unspecified dimension size -1 can be any value and is ambiguous">known finding pomegranate-length-one; error in 2 checks, such as: RuntimeError: cannot reshape tensor of 0 elements into shape [1, 0, -1] because the unspecified dimension size -1 can be any value and is ambiguous</skipped>
    </testcase>
    <testcase classname="pomegranate-float32" name="estimate: known finding pomegranate-empty-rows; wrong" time="0.381107">
      <skipped message="known finding pomegranate-empty-rows; wrong in 7 checks, such as: transition of state 1 is not a distribution. With no count, any distribution will do.">known finding pomegranate-empty-rows; wrong in 7 checks, such as: transition of state 1 is not a distribution. With no count, any distribution will do.</skipped>
    </testcase>
    <testcase classname="pomegranate-float32" name="baum_welch: unsupported" time="0.000213">
      <skipped message="unsupported in 6 checks, such as: It does not declare support for frozen.">unsupported in 6 checks, such as: It does not declare support for frozen.</skipped>
    </testcase>
    <testcase classname="pomegranate-float32" name="estimate: skipped" time="0.010420">
      <skipped message="skipped in 266 checks, such as: Past the size that it is checked on.">skipped in 266 checks, such as: Past the size that it is checked on.</skipped>
    </testcase>
    <testcase classname="pomegranate-float32" name="log_likelihood: imprecise" time="0.261948">
      <skipped message="imprecise in 1 check, such as: log_likelihood at sequence 1 is -26540.945, expected -26536.791. Right code may lose up to 21 here, in this precision.">imprecise in 1 check, such as: log_likelihood at sequence 1 is -26540.945, expected -26536.791. Right code may lose up to 21 here, in this precision.</skipped>
    </testcase>
    <testcase classname="pomegranate-float32" name="forward: imprecise" time="0.245273">
      <skipped message="imprecise in 1 check, such as: forward at sequence 1, position 20498, state 1 is -26541.25, expected -26537.094. Right code may lose up to 21 here, in this precision.">imprecise in 1 check, such as: forward at sequence 1, position 20498, state 1 is -26541.25, expected -26537.094. Right code may lose up to 21 here, in this precision.</skipped>
    </testcase>
    <testcase classname="pomegranate-float32" name="estimate: known finding pomegranate-drift; wrong" time="0.368559">
      <skipped message="known finding pomegranate-drift; wrong in 1 check, such as: transition at state 0, next state 0 is NaN, expected 0.041740675.">known finding pomegranate-drift; wrong in 1 check, such as: transition at state 0, next state 0 is NaN, expected 0.041740675.</skipped>
    </testcase>
  </testsuite>
  <testsuite name="pomegranate-sparse" tests="30" failures="0" errors="0" skipped="21" time="13.115828">
    <testcase classname="pomegranate-sparse" name="log_likelihood" time="1.437016" />
    <testcase classname="pomegranate-sparse" name="viterbi" time="1.255230" />
    <testcase classname="pomegranate-sparse" name="viterbi_score" time="1.704412" />
    <testcase classname="pomegranate-sparse" name="posteriors" time="1.263720" />
    <testcase classname="pomegranate-sparse" name="forward" time="0.808572" />
    <testcase classname="pomegranate-sparse" name="backward" time="0.827063" />
    <testcase classname="pomegranate-sparse" name="filter" time="0.745155" />
    <testcase classname="pomegranate-sparse" name="baum_welch" time="3.237883" />
    <testcase classname="pomegranate-sparse" name="estimate" time="0.859670" />
    <testcase classname="pomegranate-sparse" name="log_likelihood: known finding pomegranate-underflow-float32; wrong" time="0.103781">
      <skipped message="known finding pomegranate-underflow-float32; wrong in 4 checks, such as: log_likelihood is -1424.3987, expected -984.94349.">known finding pomegranate-underflow-float32; wrong in 4 checks, such as: log_likelihood is -1424.3987, expected -984.94349.</skipped>
    </testcase>
    <testcase classname="pomegranate-sparse" name="posteriors: known finding pomegranate-underflow-float32; wrong" time="0.151050">
      <skipped message="known finding pomegranate-underflow-float32; wrong in 3 checks, such as: posteriors at sequence 0, position 48, state 0 is NaN, expected 1.4174185e-191.">known finding pomegranate-underflow-float32; wrong in 3 checks, such as: posteriors at sequence 0, position 48, state 0 is NaN, expected 1.4174185e-191.</skipped>
    </testcase>
    <testcase classname="pomegranate-sparse" name="forward: known finding pomegranate-underflow-float32; wrong" time="0.050396">
      <skipped message="known finding pomegranate-underflow-float32; wrong in 2 checks, such as: forward at sequence 0, position 48, state 1 is -inf, expected -113.51982.">known finding pomegranate-underflow-float32; wrong in 2 checks, such as: forward at sequence 0, position 48, state 1 is -inf, expected -113.51982.</skipped>
    </testcase>
    <testcase classname="pomegranate-sparse" name="backward: known finding pomegranate-underflow-float32; wrong" time="0.041511">
      <skipped message="known finding pomegranate-underflow-float32; wrong in 2 checks, such as: backward at sequence 0, position 0, state 0 is -inf, expected -1423.5899.">known finding pomegranate-underflow-float32; wrong in 2 checks, such as: backward at sequence 0, position 0, state 0 is -inf, expected -1423.5899.</skipped>
    </testcase>
    <testcase classname="pomegranate-sparse" name="filter: known finding pomegranate-underflow-float32; wrong" time="0.047302">
      <skipped message="known finding pomegranate-underflow-float32; wrong in 2 checks, such as: filter at sequence 0, position 817, state 0 is 1, expected 6.6624633e-18.">known finding pomegranate-underflow-float32; wrong in 2 checks, such as: filter at sequence 0, position 817, state 0 is 1, expected 6.6624633e-18.</skipped>
    </testcase>
    <testcase classname="pomegranate-sparse" name="baum_welch: known finding pomegranate-underflow-float32; wrong" time="0.069189">
      <skipped message="known finding pomegranate-underflow-float32; wrong in 4 checks, such as: transition at state 1, next state 1 is NaN, expected 1.">known finding pomegranate-underflow-float32; wrong in 4 checks, such as: transition at state 1, next state 1 is NaN, expected 1.</skipped>
    </testcase>
    <testcase classname="pomegranate-sparse" name="log_likelihood: skipped" time="0.033251">
      <skipped message="skipped in 537 checks, such as: A parameter is too small for float32.">skipped in 537 checks, such as: A parameter is too small for float32.</skipped>
    </testcase>
    <testcase classname="pomegranate-sparse" name="viterbi: skipped" time="0.032843">
      <skipped message="skipped in 671 checks, such as: A parameter is too small for float32.">skipped in 671 checks, such as: A parameter is too small for float32.</skipped>
    </testcase>
    <testcase classname="pomegranate-sparse" name="viterbi_score: skipped" time="0.023963">
      <skipped message="skipped in 671 checks, such as: A parameter is too small for float32.">skipped in 671 checks, such as: A parameter is too small for float32.</skipped>
    </testcase>
    <testcase classname="pomegranate-sparse" name="posteriors: skipped" time="0.024132">
      <skipped message="skipped in 669 checks, such as: A parameter is too small for float32.">skipped in 669 checks, such as: A parameter is too small for float32.</skipped>
    </testcase>
    <testcase classname="pomegranate-sparse" name="forward: skipped" time="0.023611">
      <skipped message="skipped in 486 checks, such as: A parameter is too small for float32.">skipped in 486 checks, such as: A parameter is too small for float32.</skipped>
    </testcase>
    <testcase classname="pomegranate-sparse" name="backward: skipped" time="0.020717">
      <skipped message="skipped in 486 checks, such as: A parameter is too small for float32.">skipped in 486 checks, such as: A parameter is too small for float32.</skipped>
    </testcase>
    <testcase classname="pomegranate-sparse" name="filter: skipped" time="0.023871">
      <skipped message="skipped in 668 checks, such as: A parameter is too small for float32.">skipped in 668 checks, such as: A parameter is too small for float32.</skipped>
    </testcase>
    <testcase classname="pomegranate-sparse" name="baum_welch: skipped" time="0.031586">
      <skipped message="skipped in 522 checks, such as: A parameter is too small for float32.">skipped in 522 checks, such as: A parameter is too small for float32.</skipped>
    </testcase>
    <testcase classname="pomegranate-sparse" name="log_likelihood: known finding pomegranate-impossible-nan; wrong" time="0.023398">
      <skipped message="known finding pomegranate-impossible-nan; wrong in 3 checks, such as: log_likelihood at sequence 3 is NaN, expected -inf.">known finding pomegranate-impossible-nan; wrong in 3 checks, such as: log_likelihood at sequence 3 is NaN, expected -inf.</skipped>
    </testcase>
    <testcase classname="pomegranate-sparse" name="baum_welch: known finding pomegranate-empty-rows; wrong" time="0.191844">
      <skipped message="known finding pomegranate-empty-rows; wrong in 18 checks, such as: transition of state 0 is not a distribution. With no count, any distribution will do.">known finding pomegranate-empty-rows; wrong in 18 checks, such as: transition of state 0 is not a distribution. With no count, any distribution will do.</skipped>
    </testcase>
    <testcase classname="pomegranate-sparse" name="estimate: known finding pomegranate-empty-rows; wrong" time="0.063778">
      <skipped message="known finding pomegranate-empty-rows; wrong in 7 checks, such as: transition of state 0 is NaN. With no count, any distribution will do.">known finding pomegranate-empty-rows; wrong in 7 checks, such as: transition of state 0 is NaN. With no count, any distribution will do.</skipped>
    </testcase>
    <testcase classname="pomegranate-sparse" name="viterbi: known finding pomegranate-no-way-in; error" time="0.004232">
      <skipped message="known finding pomegranate-no-way-in; error in 1 check, such as: IndexError: max(): Expected reduction dim 1 to have non-zero size.">known finding pomegranate-no-way-in; error in 1 check, such as: IndexError: max(): Expected reduction dim 1 to have non-zero size.</skipped>
    </testcase>
    <testcase classname="pomegranate-sparse" name="viterbi_score: known finding pomegranate-no-way-in; error" time="0.003273">
      <skipped message="known finding pomegranate-no-way-in; error in 1 check, such as: IndexError: max(): Expected reduction dim 1 to have non-zero size.">known finding pomegranate-no-way-in; error in 1 check, such as: IndexError: max(): Expected reduction dim 1 to have non-zero size.</skipped>
    </testcase>
    <testcase classname="pomegranate-sparse" name="baum_welch: unsupported" time="0.000216">
      <skipped message="unsupported in 6 checks, such as: It does not declare support for frozen.">unsupported in 6 checks, such as: It does not declare support for frozen.</skipped>
    </testcase>
    <testcase classname="pomegranate-sparse" name="estimate: skipped" time="0.013163">
      <skipped message="skipped in 270 checks, such as: Past the size that it is checked on.">skipped in 270 checks, such as: Past the size that it is checked on.</skipped>
    </testcase>
  </testsuite>
  <testsuite name="pytorch-crf" tests="10" failures="0" errors="0" skipped="5" time="3.553907">
    <testcase classname="pytorch-crf" name="chain_log_partition" time="0.632768" />
    <testcase classname="pytorch-crf" name="chain_viterbi" time="0.386029" />
    <testcase classname="pytorch-crf" name="chain_marginals" time="0.753327" />
    <testcase classname="pytorch-crf" name="chain_gradient" time="0.882222" />
    <testcase classname="pytorch-crf" name="chain_log_probability" time="0.478883" />
    <testcase classname="pytorch-crf" name="chain_log_probability: known finding pytorch-crf-holes; wrong" time="0.060733">
      <skipped message="known finding pytorch-crf-holes; wrong in 12 checks, such as: chain_log_probability is 2.7551666, expected -5.2448334.">known finding pytorch-crf-holes; wrong in 12 checks, such as: chain_log_probability is 2.7551666, expected -5.2448334.</skipped>
    </testcase>
    <testcase classname="pytorch-crf" name="chain_marginals: known finding pytorch-crf-unreachable; wrong" time="0.163583">
      <skipped message="known finding pytorch-crf-unreachable; wrong in 15 checks, such as: chain_marginals at sequence 0, position 0, state 0 is NaN, expected 0.5.">known finding pytorch-crf-unreachable; wrong in 15 checks, such as: chain_marginals at sequence 0, position 0, state 0 is NaN, expected 0.5.</skipped>
    </testcase>
    <testcase classname="pytorch-crf" name="chain_gradient: known finding pytorch-crf-unreachable; wrong" time="0.127836">
      <skipped message="known finding pytorch-crf-unreachable; wrong in 45 checks, such as: start at state 0 is NaN, expected 0.5.">known finding pytorch-crf-unreachable; wrong in 45 checks, such as: start at state 0 is NaN, expected 0.5.</skipped>
    </testcase>
    <testcase classname="pytorch-crf" name="chain_log_probability: known finding pytorch-crf-masked-infinity; wrong" time="0.041257">
      <skipped message="known finding pytorch-crf-masked-infinity; wrong in 10 checks, such as: chain_log_probability at sequence 1 is NaN, expected -0.69314718.">known finding pytorch-crf-masked-infinity; wrong in 10 checks, such as: chain_log_probability at sequence 1 is NaN, expected -0.69314718.</skipped>
    </testcase>
    <testcase classname="pytorch-crf" name="chain_viterbi: known finding pytorch-crf-holes; wrong" time="0.027269">
      <skipped message="known finding pytorch-crf-holes; wrong in 10 checks, such as: The path's score at sequence 1 is 6.7362537, expected 16.31706. The first wrong path leaves a best one at sequence 0, position 2: it is [2, 1, 2, 1], and the best is [2, 1, 4, 1].">known finding pytorch-crf-holes; wrong in 10 checks, such as: The path's score at sequence 1 is 6.7362537, expected 16.31706. The first wrong path leaves a best one at sequence 0, position 2: it is [2, 1, 2, 1], and the best is [2, 1, 4, 1].</skipped>
    </testcase>
  </testsuite>
  <testsuite name="pytorch-crf-float32" tests="14" failures="0" errors="0" skipped="9" time="4.925911">
    <testcase classname="pytorch-crf-float32" name="chain_log_partition" time="1.037600" />
    <testcase classname="pytorch-crf-float32" name="chain_viterbi" time="0.586730" />
    <testcase classname="pytorch-crf-float32" name="chain_marginals" time="0.801518" />
    <testcase classname="pytorch-crf-float32" name="chain_gradient" time="0.932488" />
    <testcase classname="pytorch-crf-float32" name="chain_log_probability" time="0.573844" />
    <testcase classname="pytorch-crf-float32" name="chain_log_probability: known finding pytorch-crf-holes; wrong" time="0.083789">
      <skipped message="known finding pytorch-crf-holes; wrong in 12 checks, such as: chain_log_probability is 2.7551665, expected -5.2448334.">known finding pytorch-crf-holes; wrong in 12 checks, such as: chain_log_probability is 2.7551665, expected -5.2448334.</skipped>
    </testcase>
    <testcase classname="pytorch-crf-float32" name="chain_marginals: known finding pytorch-crf-unreachable; wrong" time="0.216822">
      <skipped message="known finding pytorch-crf-unreachable; wrong in 15 checks, such as: chain_marginals at sequence 0, position 0, state 0 is NaN, expected 0.5.">known finding pytorch-crf-unreachable; wrong in 15 checks, such as: chain_marginals at sequence 0, position 0, state 0 is NaN, expected 0.5.</skipped>
    </testcase>
    <testcase classname="pytorch-crf-float32" name="chain_gradient: known finding pytorch-crf-unreachable; wrong" time="0.188994">
      <skipped message="known finding pytorch-crf-unreachable; wrong in 45 checks, such as: start at state 0 is NaN, expected 0.5.">known finding pytorch-crf-unreachable; wrong in 45 checks, such as: start at state 0 is NaN, expected 0.5.</skipped>
    </testcase>
    <testcase classname="pytorch-crf-float32" name="chain_log_probability: known finding pytorch-crf-masked-infinity; wrong" time="0.065630">
      <skipped message="known finding pytorch-crf-masked-infinity; wrong in 10 checks, such as: chain_log_probability at sequence 1 is NaN, expected -0.69314718.">known finding pytorch-crf-masked-infinity; wrong in 10 checks, such as: chain_log_probability at sequence 1 is NaN, expected -0.69314718.</skipped>
    </testcase>
    <testcase classname="pytorch-crf-float32" name="chain_viterbi: known finding pytorch-crf-holes; wrong" time="0.030471">
      <skipped message="known finding pytorch-crf-holes; wrong in 10 checks, such as: The path's score at sequence 1 is 6.7362537, expected 16.31706. The first wrong path leaves a best one at sequence 0, position 2: it is [2, 1, 2, 1], and the best is [2, 1, 4, 1].">known finding pytorch-crf-holes; wrong in 10 checks, such as: The path's score at sequence 1 is 6.7362537, expected 16.31706. The first wrong path leaves a best one at sequence 0, position 2: it is [2, 1, 2, 1], and the best is [2, 1, 4, 1].</skipped>
    </testcase>
    <testcase classname="pytorch-crf-float32" name="chain_gradient: imprecise" time="0.133811">
      <skipped message="imprecise in 10 checks, such as: transition at state 0, next state 0 is 3.592464, expected 3.5555556. Right code may lose up to 1.8 here, in this precision.">imprecise in 10 checks, such as: transition at state 0, next state 0 is 3.592464, expected 3.5555556. Right code may lose up to 1.8 here, in this precision.</skipped>
    </testcase>
    <testcase classname="pytorch-crf-float32" name="chain_marginals: imprecise" time="0.198233">
      <skipped message="imprecise in 3 checks, such as: chain_marginals at sequence 1, position 140, state 0 is 3.0992734, expected 1. Right code may lose up to 4.3e+05 here, in this precision.">imprecise in 3 checks, such as: chain_marginals at sequence 1, position 140, state 0 is 3.0992734, expected 1. Right code may lose up to 4.3e+05 here, in this precision.</skipped>
    </testcase>
    <testcase classname="pytorch-crf-float32" name="chain_log_probability: imprecise" time="0.050131">
      <skipped message="imprecise in 2 checks, such as: chain_log_probability at sequence 1 is -536.875, expected -537.97078. Right code may lose up to 40 here, in this precision.">imprecise in 2 checks, such as: chain_log_probability at sequence 1 is -536.875, expected -537.97078. Right code may lose up to 40 here, in this precision.</skipped>
    </testcase>
    <testcase classname="pytorch-crf-float32" name="chain_log_partition: imprecise" time="0.025850">
      <skipped message="imprecise in 1 check, such as: chain_log_partition at sequence 1 is 0.80273438, expected -7.1054274e-12. Right code may lose up to 41 here, in this precision.">imprecise in 1 check, such as: chain_log_partition at sequence 1 is 0.80273438, expected -7.1054274e-12. Right code may lose up to 41 here, in this precision.</skipped>
    </testcase>
  </testsuite>
</testsuites>
