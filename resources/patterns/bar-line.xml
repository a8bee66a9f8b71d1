<!-- One bar line across the field, and then a rest in which two meters fill. -->
<bulletml>
  <action label="top">
    <wait>50</wait>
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
    <wait>720</wait>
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
