<!-- A puff that rises from a pipe and falls as rain. -->
<bulletml>
  <action label="top">
    <wait>110 - $rank * 60</wait>
    <repeat>
      <times>3 + $rank * 16</times>
      <action>
        <fire>
          <direction type="absolute">$rand * 100 - 50</direction>
          <speed>0.8 + $rand * 0.6</speed>
          <bullet label="rice"><actionRef label="sink"/></bullet>
        </fire>
        <wait>2</wait>
      </action>
    </repeat>
  </action>
  <action label="sink">
    <changeDirection><direction type="absolute">150 + $rand * 60</direction><term>70</term></changeDirection>
    <changeSpeed><speed>1.1 + $rank * 0.4</speed><term>70</term></changeSpeed>
  </action>
</bulletml>
