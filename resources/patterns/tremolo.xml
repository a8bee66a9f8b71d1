<!-- A quick, loose spray around aimed orbs. -->
<bulletml>
  <action label="top1">
    <repeat>
      <times>9999</times>
      <action>
        <repeat>
          <times>2 + $rank * 4</times>
          <action>
            <fire><direction type="aim">$rand * 170 - 85</direction><speed>1.2 + $rand * 1.1</speed><bullet label="rice"/></fire>
          </action>
        </repeat>
        <wait>7 - $rank * 3</wait>
      </action>
    </repeat>
  </action>
  <action label="top2">
    <repeat>
      <times>9999</times>
      <action>
        <wait>70</wait>
        <fire><direction type="aim">-23</direction><speed>1.5</speed><bullet label="orb"/></fire>
        <repeat>
          <times>1</times>
          <action>
            <fire><direction type="sequence">46</direction><speed>1.5</speed><bullet label="orb"/></fire>
          </action>
        </repeat>
      </action>
    </repeat>
  </action>
</bulletml>
