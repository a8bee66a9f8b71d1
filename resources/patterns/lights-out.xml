<!-- Bar lines that fall through slow rings. -->
<bulletml>
  <action label="top1">
    <repeat>
      <times>9999</times>
      <action>
        <wait>30</wait>
        <fire>
          <direction type="absolute">-100.46</direction>
          <speed>3.305</speed>
          <bullet label="needle"><actionRef label="rule"/></bullet>
        </fire>
        <fire>
          <direction type="absolute">100.46</direction>
          <speed>3.305</speed>
          <bullet label="needle"><actionRef label="rule"/></bullet>
        </fire>
        <wait>570</wait>
      </action>
    </repeat>
  </action>
  <action label="top2">
    <repeat>
      <times>9999</times>
      <action>
        <wait>75 - $rank * 50</wait>
        <fire>
          <direction type="absolute">$rand * 360</direction>
          <speed>0.9 + $rank * 0.2</speed>
          <bullet label="pellet"/>
        </fire>
        <repeat>
          <times>11 + $rank * 40</times>
          <action>
            <fire>
              <direction type="sequence">360 / (12 + $rank * 40)</direction>
              <speed>0.9 + $rank * 0.2</speed>
              <bullet label="pellet"/>
            </fire>
          </action>
        </repeat>
      </action>
    </repeat>
  </action>
  <action label="top3">
    <repeat>
      <times>9999</times>
      <action>
        <wait>140</wait>
        <repeat>
          <times>1 + $rank * 3</times>
          <action>
            <fire>
              <direction type="aim">0</direction>
              <speed>1.9 + $rank * 0.5</speed>
              <bullet label="needle"/>
            </fire>
            <wait>7</wait>
          </action>
        </repeat>
      </action>
    </repeat>
  </action>
  <!-- A nib sinks as fast as the bars that it drops 6.5 apart, so the line is level. -->
  <action label="rule">
    <repeat>
      <times>60</times>
      <action>
        <fire><direction type="absolute">180</direction><speed>0.6</speed><bullet label="bar"/></fire>
        <wait>2</wait>
      </action>
    </repeat>
  </action>
</bulletml>
