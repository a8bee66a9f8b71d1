<!-- An aimed line of needles, each faster than the last. -->
<bulletml>
  <action label="top">
    <wait>25</wait>
    <repeat>
      <times>1 + $rank * 2</times>
      <action>
        <fire><direction type="aim">0</direction><speed>1.5</speed><bullet label="needle"/></fire>
        <repeat>
          <times>2 + $rank * 4</times>
          <action>
            <fire><direction type="sequence">0</direction><speed type="sequence">0.22</speed><bullet label="needle"/></fire>
          </action>
        </repeat>
        <wait>55</wait>
      </action>
    </repeat>
  </action>
</bulletml>
