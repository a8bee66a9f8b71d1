<!-- Each aimed fan is followed by slower copies. -->
<bulletml>
  <action label="top">
    <fire><direction type="aim">-65</direction><speed>2 + $rank * 0.5</speed><bullet label="diamond"/></fire>
    <repeat>
      <times>6 + $rank * 8</times>
      <action>
        <fire>
          <direction type="sequence">130 / (6 + $rank * 8)</direction>
          <speed>2 + $rank * 0.5</speed>
          <bullet label="diamond"/>
        </fire>
      </action>
    </repeat>
    <fire><direction type="aim">-58</direction><speed>1.6 + $rank * 0.4</speed><bullet label="pellet"/></fire>
    <repeat>
      <times>5 + $rank * 8</times>
      <action>
        <fire>
          <direction type="sequence">116 / (5 + $rank * 8)</direction>
          <speed>1.6 + $rank * 0.4</speed>
          <bullet label="pellet"/>
        </fire>
      </action>
    </repeat>
    <fire><direction type="aim">-65</direction><speed>1.2 + $rank * 0.3</speed><bullet label="diamond"/></fire>
    <repeat>
      <times>6 + $rank * 8</times>
      <action>
        <fire>
          <direction type="sequence">130 / (6 + $rank * 8)</direction>
          <speed>1.2 + $rank * 0.3</speed>
          <bullet label="diamond"/>
        </fire>
      </action>
    </repeat>
    <wait>70 - $rank * 38</wait>
  </action>
</bulletml>
