<bulletml>
  <action label="top">
    <repeat>
      <times>6 + $rank * 12</times>
      <action>
        <fire>
          <direction type="sequence">360 / (6 + $rank * 12)</direction>
          <speed>3</speed>
          <bulletRef label="bud"><param>25</param></bulletRef>
        </fire>
      </action>
    </repeat>
    <wait>24</wait>
    <actionRef label="top"/>
  </action>

  <bullet label="bud">
    <action>
      <changeSpeed><speed>0.2</speed><term>40</term></changeSpeed>
      <wait>40</wait>
      <fire><direction type="relative">-$1</direction><speed>1.6</speed><bullet/></fire>
      <fire><direction type="relative">0</direction><speed>2</speed><bullet/></fire>
      <fire><direction type="relative">$1</direction><speed>1.6</speed><bullet/></fire>
      <vanish/>
    </action>
  </bullet>
</bulletml>
